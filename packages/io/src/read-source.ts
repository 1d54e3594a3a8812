import { InputError } from "@eigenfolio/core";
import { dataFiles, open } from "./containers/open.js";
import { streamsOf, type ByteStream, type Source } from "./containers/source.js";
import { decideInput } from "./decide-input.js";
import { withPayouts } from "./layouts/adjustments.js";
import { joinMembers } from "./layouts/folder.js";
import { mergePeriods } from "./layouts/merge-periods.js";
import { assetOf, type Member } from "./layouts/name-assets.js";
import { readTable, type Table } from "./layouts/table.js";
import { checkLimit } from "./limits.js";
import { naming } from "./messages.js";
import type { TableRequest } from "./options.js";

/** The table in a file, or in a folder or archive of several. */
export async function readSource(source: Source, request: TableRequest): Promise<Table> {
  const { payouts, ...table } = await readFiles(source, request);
  const { wanted } = request;
  if (!payouts || !wanted || wanted === "volume") return mergePeriods(table);
  const unit = { prices: undefined, returns: 1, percent: 100 }[decideInput(table, wanted)];
  return mergePeriods({ ...table, panel: withPayouts(table.panel, payouts, unit) });
}

async function readFiles(source: Source, request: TableRequest): Promise<Table> {
  const streams = dataFiles(streamsOf(source));
  const opened = streams.length === 1 ? await open(streams[0], request.encoding) : streams;
  if (!Array.isArray(opened)) return readTable(opened, assetOf(opened.name), request);

  const named = opened.find(({ name }) => name === request.table || assetOf(name) === request.table);
  if (named) return naming(named.name, () => readMember(named, { ...request, table: undefined }));
  checkLimit("assets", opened.length);
  const members: Member[] = [];
  let values = 0;
  for (const stream of opened) {
    const table = await naming(stream.name, () => readMember(stream, request));
    checkLimit("values", (values += table.panel.values.length));
    members.push({ file: stream.name, table: withSharedDates(table, members.at(-1)) });
  }
  return joinMembers(members);
}

async function readMember(stream: ByteStream, request: TableRequest): Promise<Table> {
  const file = await open(stream, request.encoding, 1);
  if (Array.isArray(file)) throw new InputError("This archive of several files is inside another. Unpack it first.");
  return readTable(file, assetOf(stream.name), request);
}

/** Thousands of files repeat the same dates, whose text would outweigh the values if each kept its own. */
function withSharedDates(table: Table, previous: Member | undefined): Table {
  const known = new Map(previous?.table.panel.dates.map((date) => [date, date]));
  return { ...table, panel: { ...table.panel, dates: table.panel.dates.map((date) => known.get(date) ?? date) } };
}
