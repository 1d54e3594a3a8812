import { listNames, type Panel } from "@eigenfolio/core/host";
import { rowOf } from "@eigenfolio/linalg";
import { meaningOf, type Market } from "@eigenfolio/windowing";
import type { Doubt } from "./doubts.js";
import { lastRowsOf } from "./memory.js";

/** What holds in most of this many rows before the last is usual. */
const usualRows = 5;

const isPresent = (value: number) => !Number.isNaN(value);
const isMove = (value: number) => Math.abs(value) > 0;

/** Doubts a last row that is not a whole period's data, since a date is decided only once. */
export function lastRowDoubts(market: Market): Doubt[] {
  const name = market.returns.dates[market.returns.rows - 1];
  const thin = lastRowsOf(market, usualRows + 1).flatMap(([source, panel]) => {
    const lack = lackIn(panel, source === "returns" ? "prices" : `values of ${source}`, name, isAlwaysDue(source));
    return lack ? { code: "thin-row", name, message: `${lack}, and a date is decided only once.` } : [];
  });
  if (thin.length > 0) return thin;
  const still = stillnessIn(market.returns);
  return still
    ? [{ code: "unmoved", name, message: `${still} moved on ${name}, so the row may be a copy of the one before.` }]
    : [];
}

/** Other data may be events, which most assets usually lack. */
const isAlwaysDue = (name: string) => name === "returns" || meaningOf(name) !== undefined;

function lackIn(panel: Panel, what: string, date: string, isDue: boolean): string | undefined {
  const last = rowOf(panel, panel.rows - 1);
  if (!last.includes(NaN)) return undefined;
  if (isDue && !last.some(isPresent)) return `There are no ${what} on ${date}`;
  const usual = usualColumns(panel, isPresent);
  if (!isDue && usual.length < panel.columns / 2) return undefined;
  const lacking = usual.filter((column) => !isPresent(last[column])).map((column) => panel.assets[column]);
  if (lacking.length === 0 || lacking.length < usual.length / 4) return undefined;
  return `${date} lacks ${lacking.length} of the usual ${usual.length} ${what} (${listNames(lacking, 3)})`;
}

function stillnessIn(returns: Panel): string | undefined {
  let moved = 0;
  for (const value of rowOf(returns, returns.rows - 1)) if (isMove(value)) moved++;
  if (moved === 0) return "No price";
  if (moved >= returns.columns / 2) return undefined;
  const usual = usualColumns(returns, isMove).length;
  return moved < usual / 2 ? `Only ${moved} of the usual ${usual} prices` : undefined;
}

function usualColumns({ rows, columns, values, assets }: Panel, passes: (value: number) => boolean): number[] {
  const [first, last] = [Math.max(0, rows - 1 - usualRows), rows - 1];
  return [...assets.keys()].filter((column) => {
    let count = 0;
    for (let row = first; row < last; row++) if (passes(values[row * columns + column])) count++;
    return 2 * count > last - first;
  });
}
