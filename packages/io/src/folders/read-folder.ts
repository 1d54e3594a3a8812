import { InputError, isInputError, listNames } from "@eigenfolio/core/host";
import { rowsOf } from "../containers/open.js";
import type { Batch } from "../containers/rows.js";
import type { ByteStream } from "../containers/source.js";
import { NoMatch } from "../layouts/table-rows.js";
import { readTable, type Table } from "../layouts/table.js";
import { checkLimit } from "../limits.js";
import { named } from "../messages.js";
import type { TableRequest } from "../options.js";
import { joinMembers } from "./join.js";
import { assetOf, type Member } from "./name-assets.js";
import { pathColumnsOf, withPathColumns } from "./path-columns.js";
import { isStray } from "./stray-files.js";

/** A file that is yet to be read. */
interface Entry {
  readonly file: string;
  readonly rows: () => AsyncIterable<Batch>;
}

/** The table in the files of a folder or an archive: one file an asset, or one a day, a batch or a partition. */
export async function readFolder(streams: readonly ByteStream[], request: TableRequest): Promise<Table> {
  checkLimit("assets", streams.length);
  const paths = pathColumnsOf(
    streams.map(({ name }) => name),
    request,
  );
  const entries = streams.map((stream, index): Entry => {
    const own = () => rowsOf(stream, request.encoding);
    return {
      file: stream.name,
      rows: paths[index].length > 0 ? () => withPathColumns(own(), paths[index], request) : own,
    };
  });
  const outcomes = await readAll(entries, request);

  const singles = entries.filter((_, index) => isTable(outcomes[index]) && outcomes[index].panel.columns === 1);
  const assets = singles.map(({ file }) => assetOf(file));
  const members: Member[] = [];
  const strays: string[] = [];
  for (const [index, { file, rows }] of entries.entries()) {
    const outcome = outcomes[index];
    if (outcome instanceof NoMatch) continue;
    // A list of tickers with the dates on which they joined an index reads as a long table.
    const isOdd = !isTable(outcome) || (outcome.panel.columns > 1 && singles.length >= entries.length / 2);
    if (isOdd && (await isStray(rows(), assets))) strays.push(file);
    else if (isTable(outcome)) members.push({ file, table: outcome });
    else throw named(file, outcome);
  }
  if (members.length === 0) {
    const index = Math.max(
      0,
      outcomes.findIndex((outcome) => outcome instanceof NoMatch),
    );
    throw named(entries[index].file, outcomes[index]);
  }
  const table = members.length === 1 && members[0].table.namedBy !== "file" ? members[0].table : joinMembers(members);
  if (strays.length === 0) return table;
  const message = `Passed over for holding no table of prices or returns: ${listNames(strays)}.`;
  return { ...table, warnings: [...table.warnings, { code: "stray-files", message }] };
}

function isTable(outcome: Table | InputError): outcome is Table {
  return "panel" in outcome;
}

/** Each file's table or refusal. A file too short to show how it spells dates or numbers goes by the others of its kind. */
async function readAll(entries: readonly Entry[], request: TableRequest): Promise<(Table | InputError)[]> {
  let values = 0;
  let previous: Table | undefined;
  const read = async ({ file, rows }: Entry, spelling: Table["spelling"] = {}) => {
    const table = await readTable(rows(), rows, assetOf(file), { ...request, ...spelling }).catch((error: unknown) => {
      if (isInputError(error)) return error;
      throw error;
    });
    if (!isTable(table)) return table;
    checkLimit("values", (values += table.panel.values.length));
    return (previous = withSharedNames(table, previous));
  };
  const outcomes: (Table | InputError)[] = [];
  for (const entry of entries) outcomes.push(await read(entry));

  const tables = outcomes.filter(isTable);
  const agreed = <Value>(given: readonly (Value | undefined)[]) => {
    const distinct = new Set(given.filter((value) => value !== undefined));
    return distinct.size === 1 ? [...distinct][0] : undefined;
  };
  const dateOrder = request.dateOrder ?? agreed(tables.map(({ spelling }) => spelling.dateOrder));
  const decimal = request.decimal ?? agreed(tables.map(({ spelling }) => spelling.decimal));
  const kinds = new Set(tables.map(({ headings }) => headings.join()));
  for (const [index, outcome] of outcomes.entries()) {
    if (isTable(outcome) || !outcome.options.some((name) => name === "dateOrder" || name === "decimal")) continue;
    const again = await read(entries[index], { dateOrder, decimal });
    if (!isTable(again) || kinds.has(again.headings.join())) outcomes[index] = again;
  }
  return outcomes;
}

/** Thousands of files repeat the same dates or assets, whose text would outweigh the values if each kept its own. */
function withSharedNames(table: Table, previous: Table | undefined): Table {
  const shared = (names: readonly string[], before: readonly string[] = []) => {
    if (names.length === before.length && names.every((name, index) => name === before[index])) return before;
    const known = new Map(before.map((name) => [name, name]));
    return names.map((name) => known.get(name) ?? name);
  };
  const { dates, assets } = table.panel;
  const panel = {
    ...table.panel,
    dates: shared(dates, previous?.panel.dates),
    assets: shared(assets, previous?.panel.assets),
  };
  return { ...table, panel };
}
