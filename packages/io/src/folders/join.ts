import { indicesOf, InputError, listNames, type Warning } from "@eigenfolio/core/host";
import { checkShape } from "../limits.js";
import { count, quote, refusal } from "../messages.js";
import { periodsOf } from "../side/periods.js";
import { fill, sortDates } from "../layouts/collector.js";
import { meaningOf } from "../layouts/headings.js";
import { nameAssets, stemOf, type Member, type NamedMember } from "./name-assets.js";
import type { Table } from "../layouts/table.js";

/** Joins the files of a folder on all their dates and assets. */
export function joinMembers(files: readonly Member[]): Table {
  const { members, areParts } = nameAssets(files);
  checkAlike(members, areParts && new Set(members.map(({ file }) => stemOf(file))).size === 1);
  const allDates = new Set<string>();
  const calendars = new Set(members.map(({ table }) => table.panel.dates));
  for (const calendar of calendars) for (const date of calendar) allDates.add(date);
  const assets = [...new Set(members.flatMap((member) => member.assets))];
  if (areParts && members[0].table.namedBy === "rows") assets.sort();
  Object.freeze(assets);
  checkShape(allDates.size, assets.length);
  const { dates, rowOf } = sortDates(allDates);

  const joined = (valuesOf: (table: Table) => Float64Array | undefined) => {
    const values = new Float64Array(dates.length * assets.length).fill(NaN);
    for (const member of members) {
      const given = valuesOf(member.table);
      if (!given) continue;
      const columns = indicesOf(member.assets, assets);
      member.table.panel.dates.forEach((date, row) => {
        const start = rowOf(date) * assets.length;
        for (let column = 0; column < columns.length; column++) {
          if (fill(values, start + columns[column], given[row * columns.length + column])) continue;
          throw clash(members, member, member.assets[column], date);
        }
      });
    }
    return values;
  };

  const notPrices = members.find(({ table }) => table.firstNonPositive);
  const adjusted = members.find(({ table }) => meaningOf(table.field) === "adjusted");
  const unadjusted = adjusted ? members.filter(({ table }) => meaningOf(table.field) === "close") : [];
  const paid = members.find(({ table }) => table.payouts)?.table.payouts;
  const warnings = new Map<string, Warning>();
  for (const { file, table } of members.toReversed()) {
    for (const { code, message } of table.warnings) warnings.set(code, { code, message: `${file}: ${message}` });
  }
  if (unadjusted.length > 0) {
    const assets = [...new Set(unadjusted.flatMap((member) => member.assets))];
    const message = `Read the plain close, as there is no adjusted one, for ${listNames(assets)}.`;
    warnings.set("unadjusted-close", { code: "unadjusted-close", message, assets });
  }
  const fields = [...new Set(members.flatMap(({ table }) => Object.keys(table.fields ?? {})))];
  const { table } = adjusted ?? members[0];
  return {
    ...table,
    panel: { dates, assets, rows: dates.length, columns: assets.length, values: joined(({ panel }) => panel.values) },
    payouts: paid && { heading: paid.heading, values: joined(({ payouts }) => payouts?.values) },
    fields: table.fields && Object.fromEntries(fields.map((name) => [name, joined((each) => each.fields?.[name])])),
    layout: `${count(members.length, "file")} ${areParts ? `that are parts of ${table.layout}` : "of one asset each"}`,
    title: "",
    firstNonPositive: notPrices && `${notPrices.file}: ${notPrices.table.firstNonPositive ?? ""}`,
    warnings: [...warnings.values()],
  };
}

function clash(members: readonly NamedMember[], second: Member, asset: string, date: string): InputError {
  const first = members.find(({ assets, table }) => assets.includes(asset) && table.panel.dates.includes(date));
  return refusal(
    `${first?.file ?? ""} and ${second.file} have different values for ${quote(asset)} on ${date}. ` +
      "Remove one, or name the column or the file to read.",
    "column",
    "table",
  );
}

/** The numbered parts of one table may each hold any of its dates. */
function checkAlike(members: readonly NamedMember[], areNumbered: boolean): void {
  const kinds = [
    ({ table }: Member) => (table.hasPercentSigns ? "percent signs" : "no percent signs"),
    ({ table }: Member) => (table.logs ? `log ${table.logs}` : "no logs"),
    ({ table: { field } }: Member) => field && (meaningOf(field) === "returns" ? "returns" : "prices"),
    ({ table: { panel } }: Member) =>
      panel.rows > 20 && !areNumbered ? `${periodsOf(panel.dates.slice(-60)).frequency} dates` : undefined,
  ];
  for (const kindOf of kinds) {
    const known = members.map((member) => ({ file: member.file, kind: kindOf(member) })).filter(({ kind }) => kind);
    const odd = known.find(({ kind }) => kind !== known[0].kind);
    if (odd)
      throw new InputError(
        `${known[0].file} has ${known[0].kind ?? ""}, but ${odd.file} has ${odd.kind ?? ""}. The files must be alike.`,
      );
  }
}
