import type { Warning } from "@eigenfolio/core";
import { correlationOf, rowOf } from "@eigenfolio/linalg";
import { datedIn, type Market } from "../market.js";
import { asOf } from "./as-of.js";

/** The best forecasts of one period's returns have a correlation near 0.1 with them. */
const mostCorrelation = 0.5;
const sampledDates = 40;
const leastPairs = 200;

/** A warning for each entry whose values foretell the next period's returns, which means that its dates are too early. */
export function foresightWarnings(market: Market): Warning[] {
  const { returns } = market;
  const stride = Math.ceil(returns.rows / sampledDates);
  return datedIn(market).flatMap(([name, source]) => {
    let [weighted, pairs] = [0, 0];
    for (let row = 1; !source.labels && row < returns.rows; row += stride) {
      const known = asOf(source, [returns.dates[row - 1]], returns.assets).values;
      const { correlation, count } = correlationOf(known, rowOf(returns, row));
      if (Number.isFinite(correlation)) [weighted, pairs] = [weighted + count * correlation, pairs + count];
    }
    if (pairs < leastPairs || Math.abs(weighted / pairs) <= mostCorrelation) return [];
    const message =
      `"${name}" holds the future: its correlation with the next period's returns is ${(weighted / pairs).toFixed(2)}, ` +
      "so no result from it could be earned. Date each value by the close at which it is known, or set dataDelay.";
    return { code: "foresight", message };
  });
}
