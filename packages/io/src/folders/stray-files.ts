import { isInputError } from "@eigenfolio/core";
import { textAt, widthOf, type Batch, type Row } from "../containers/rows.js";
import { isDateHeading, keyOf } from "../layouts/headings.js";

const mostRows = 2000;

/**
 * Whether a file of a folder holds no prices: it is empty, a bare header, or a list of tickers. `assets` are those
 * that the other files are named after. A faulty table or an error page is no stray, as an asset would be lost.
 */
export async function isStray(batches: AsyncIterable<Batch>, assets: readonly string[]): Promise<boolean> {
  const rows: Row[] = [];
  try {
    for await (const batch of batches) {
      rows.push(...batch.rows.slice(0, mostRows).filter((row) => widthOf(row) > 0));
      if (rows.length >= mostRows) break;
    }
  } catch (error) {
    if (isInputError(error)) return false;
    throw error;
  }
  if (rows.length === 0) return true;
  if (/^[<{[]/.test(textAt(rows[0], 0))) return false;
  const known = new Set(assets.map(tickerOf));
  const listsAssets = (column: number) => {
    const names = new Set(rows.map((row) => textAt(row, column)));
    const found = [...names].filter((name) => known.has(tickerOf(name))).length;
    return names.size > 0.9 * rows.length && found > Math.min(known.size, rows.length) / 2;
  };
  if (rows[rows.length - 1].cells.slice(0, 20).some((_, column) => listsAssets(column))) return true;
  const hasData = rows.some(({ cells }) => cells.some((cell) => /\d[.,/-]\d|\d{6}/.test(String(cell))));
  return !hasData && (rows.length > 1 || widthOf(rows[0]) > 1 || isDateHeading(textAt(rows[0], 0)));
}

/** Without its exchange, as in 7203.T or aapl.us. */
function tickerOf(name: string): string {
  return keyOf(name.replace(/\.[a-z]{1,2}$/i, ""));
}
