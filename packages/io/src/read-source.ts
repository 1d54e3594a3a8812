import { parseOptions, type z } from "@eigenfolio/core/host";
import { dataFiles, open, rowsOf } from "./containers/open.js";
import type { RowFile } from "./containers/rows.js";
import { nameOf, streamsOf, type ByteStream, type Source } from "./containers/source.js";
import { decideInput } from "./decide-input.js";
import { assetOf } from "./folders/name-assets.js";
import { readFolder } from "./folders/read-folder.js";
import { withPayouts } from "./layouts/adjustments.js";
import { mergePeriods } from "./layouts/merge-periods.js";
import { readTable, type Table } from "./layouts/table.js";
import { naming } from "./messages.js";
import type { TableRequest } from "./options.js";

/** Checks a reader's options and runs it, with the file's name before the message of any refusal. */
export async function checkedRead<Schema extends z.ZodObject, Result>(
  owner: string,
  source: Source,
  schema: Schema,
  options: unknown,
  read: (options: z.output<Schema>) => Promise<Result>,
): Promise<Result> {
  const checked = parseOptions(schema, options, owner);
  return naming(nameOf(source), () => read(checked));
}

/** The table in a file, or in a folder or archive of several. */
export async function readSource(source: Source, request: TableRequest): Promise<Table> {
  const { payouts, ...table } = await readFiles(source, await openSource(source, request.encoding), request);
  const { wanted } = request;
  if (!payouts || !wanted || wanted === "volume") return mergePeriods(table);
  const unit = { prices: undefined, returns: 1, percent: 100 }[decideInput(table, wanted)];
  return mergePeriods({ ...table, panel: withPayouts(table.panel, payouts, unit) });
}

/** The rows of a source that is one file, or else its files. */
export async function openSource(source: Source, encoding: string): Promise<RowFile | ByteStream[]> {
  const streams = dataFiles(streamsOf(source));
  return streams.length === 1 ? open(streams[0], encoding) : streams;
}

/** The table in a source that has been opened, as it stands. */
export async function readFiles(source: Source, opened: RowFile | ByteStream[], request: TableRequest): Promise<Table> {
  if (!Array.isArray(opened)) {
    const again = () => rowsOf(dataFiles(streamsOf(source))[0], request.encoding);
    return readTable(opened.batches, again, assetOf(opened.name), request);
  }
  const chosen = opened.find(({ name }) => name === request.table || assetOf(name) === request.table);
  if (!chosen) return readFolder(opened, request);
  const rows = () => rowsOf(chosen, request.encoding);
  return naming(chosen.name, () => readTable(rows(), rows, assetOf(chosen.name), { ...request, table: undefined }));
}
