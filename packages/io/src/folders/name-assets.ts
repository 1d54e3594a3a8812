import { groupBy, listNames } from "@eigenfolio/core/host";
import { quote, refusal } from "../messages.js";
import { keyOf } from "../layouts/headings.js";
import type { Table } from "../layouts/table.js";
import { tickerInName } from "./ticker-in-name.js";

/** One file of a folder. */
export interface Member {
  readonly file: string;
  readonly table: Table;
}

/** A file, with the name in the folder of each of its table's columns. */
export interface NamedMember extends Member {
  readonly assets: readonly string[];
}

/** "data/BRK.B.csv.gz" is about BRK.B. */
export function assetOf(file: string): string {
  const base = file.slice(Math.max(file.lastIndexOf("/"), file.lastIndexOf("\\")) + 1).normalize("NFKC");
  return base.replace(/(\.(csv|tsv|txt|xlsx|parquet|pq|feather|arrows?|ipc))?(\.(gz|zip))?$/i, "") || "asset1";
}

/** A file's name without its number, date or random tag: "part" for part-00001-c000, and "" for 01Mar2022. */
export function stemOf(file: string): string {
  return assetOf(file).replace(/(^|[-_. ])(\d|[\da-f]{8}).*/, "");
}

/** Names the assets of a folder: after their files, unless the files are parts of a table that names them itself. */
export function nameAssets(files: readonly Member[]): { members: NamedMember[]; areParts: boolean } {
  const [heading] = files[0].table.panel.assets;
  // One heading over every file, such as "value", tells no assets apart.
  const shareHeading = files.every(
    ({ table: { namedBy, panel } }) => namedBy !== "rows" && panel.columns === 1 && panel.assets[0] === heading,
  );
  const isUnnamed = ({ table }: Member) => shareHeading || table.namedBy === "file";
  const seriesOf = (member: Member) =>
    isUnnamed(member) ? tickerInName(assetOf(member.file), member.table.panel.dates) : stemOf(member.file);
  const series = groupBy(files, seriesOf);
  const inside = (member: Member) =>
    member.table.namedBy === "file" || (shareHeading && series.size > 1)
      ? [seriesOf(member) || "asset1"]
      : member.table.panel.assets;

  const several = files.find(({ table }) => table.panel.columns > 1);
  if (several) {
    const isPart = ({ table }: Member) =>
      table.namedBy === several.table.namedBy &&
      (table.namedBy === "rows" || series.size === 1 || table.panel.assets[0] === several.table.panel.assets[0]);
    if (files.every(isPart))
      return { members: files.map((each) => ({ ...each, assets: inside(each) })), areParts: true };
    throw refusal(
      `${several.file} has ${several.table.panel.columns} columns of values, and the files are not parts of one table. ` +
        `Name a column, or one of the files ${listNames(files.map(({ file }) => quote(file)))}.`,
      "column",
      "table",
    );
  }

  const parts = new Set([...series.values()].filter((each) => areParts(each, inside)).flat());
  // Among assets that have a file a period, one that has just listed has only one.
  if ([...parts].some(isUnnamed)) {
    for (const [stem, each] of series) if (stem && each.length === 1 && isUnnamed(each[0])) parts.add(each[0]);
  }
  const members = files.map((each) => ({ ...each, assets: parts.has(each) ? inside(each) : [assetOf(each.file)] }));
  const owners = new Map<string, string>();
  for (const { file } of files.filter((each) => !parts.has(each))) {
    const first = owners.get(assetOf(file));
    if (first) {
      const message = `${first} and ${file} are both about ${quote(assetOf(file))}. Remove one, or name the column of assets.`;
      throw refusal(message, "assetColumn");
    }
    owners.set(assetOf(file), file);
  }
  return { members, areParts: parts.size > 0 };
}

/**
 * Whether numbered files of one asset each are parts, as of a year or a batch each. Numbers may also be tickers, and
 * then the files cover the same dates under the same heading, or each repeats its number inside.
 */
function areParts(files: readonly Member[], inside: (member: Member) => readonly string[]): boolean {
  const isNamedInside = (member: Member) => {
    const [name, own] = [keyOf(assetOf(member.file)), keyOf(inside(member)[0])];
    if (inside(member) !== member.table.panel.assets) return false;
    return /\d{3}/.test(own) && /\d{3}/.test(name) && (name.includes(own) || own.includes(name));
  };
  if (files.length < 2 || files.every(isNamedInside)) return false;
  const seen = new Map<string, Set<string>>();
  return files.every((member) => {
    const [{ dates }, [asset]] = [member.table.panel, inside(member)];
    const known = seen.get(asset) ?? new Set();
    const before = known.size;
    for (const date of dates) known.add(date);
    seen.set(asset, known);
    const shared = before + dates.length - known.size;
    return shared <= Math.min(before, dates.length) / 2;
  });
}
