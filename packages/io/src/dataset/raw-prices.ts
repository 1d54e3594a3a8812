import { isInputError, type Panel, type z } from "@eigenfolio/core";
import type { Source } from "../containers/source.js";
import { tableOptions, type inputOptions } from "../options.js";
import type { Reading } from "../read-returns.js";
import { readSource } from "../read-source.js";

/** The main file's unadjusted closes, if it has a column of them and can be read once more, as standard input cannot. */
export async function readRawPrices(
  locate: () => Source | Promise<Source>,
  { rawColumn: column }: Reading,
  request: z.output<typeof inputOptions>,
): Promise<Panel | undefined> {
  if (column === undefined) return undefined;
  try {
    return (await readSource(await locate(), { ...tableOptions.parse(request), column, isRaw: true })).panel;
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}
