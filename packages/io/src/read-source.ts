import { dataFiles, open, rowsOf } from "./containers/open.js";
import { streamsOf, type Source } from "./containers/source.js";
import { decideInput } from "./decide-input.js";
import { assetOf } from "./folders/name-assets.js";
import { readFolder } from "./folders/read-folder.js";
import { withPayouts } from "./layouts/adjustments.js";
import { mergePeriods } from "./layouts/merge-periods.js";
import { readTable, type Table } from "./layouts/table.js";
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
  if (!Array.isArray(opened)) {
    return readTable(opened.batches, () => rowsOf(streams[0], request.encoding), assetOf(opened.name), request);
  }
  const chosen = opened.find(({ name }) => name === request.table || assetOf(name) === request.table);
  if (!chosen) return readFolder(opened, request);
  const rows = () => rowsOf(chosen, request.encoding);
  return naming(chosen.name, () => readTable(rows(), rows, assetOf(chosen.name), { ...request, table: undefined }));
}
