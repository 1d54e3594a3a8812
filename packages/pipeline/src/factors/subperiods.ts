import { InputError, isNumbered, orderOf, z } from "@eigenfolio/core/host";
import { fewestReliablePeriods, sharpeOf, type SharpeComparison } from "@eigenfolio/metrics";
import type { FactorStudy } from "./factor-study.js";

/** The option that cuts the out-of-sample dates into subperiods. */
export const splitAtOption = z
  .array(z.union([z.string(), z.int()]))
  .max(100)
  .optional()
  .describe("The dates on which subperiods start, such as 1995,2004-01; by default there are two halves");

/** The main model's out-of-sample Sharpe ratio per period, less that of `studies[against]`. */
export type Comparison = SharpeComparison & { readonly against: number };

/** Some of the out-of-sample dates. The models are not fitted again: each date keeps the window before it. */
export interface Subperiod {
  readonly from: string;
  readonly to: string;
  readonly periods: number;
  /** One for each study, per period: before costs, and after them where it has a `holding`. */
  readonly sharpes: readonly (number | null)[];
  readonly netSharpes: readonly (number | null)[];
  readonly comparisons: readonly Comparison[];
}

/** The rows on which subperiods start, then the number of rows. By default halves, if each is long enough to judge. */
export function edgesOf(dates: readonly string[], splitAt: z.output<typeof splitAtOption>): number[] {
  if (!splitAt) return dates.length < 2 * fewestReliablePeriods ? [] : [0, dates.length >> 1, dates.length];
  const rows = splitAt.map(String).map((given) => {
    const start = orderOf(/^\d{4}$/.test(given) && !isNumbered(dates[0]) ? `${given}-01` : given);
    const row = dates.findIndex((date) => orderOf(date) >= start);
    if (row > 0) return row;
    throw new InputError(
      `splitAt has ${given}, but it must be a date within the out-of-sample period, ${dates[0]} to ${dates.at(-1)}.`,
      { options: ["splitAt"] },
    );
  });
  return [...new Set([0, ...rows, dates.length])].sort((a, b) => a - b);
}

/** Each model's Sharpe ratios between each two edges, with the tests that `compare` makes of those rows. */
export function subperiodsOf(
  studies: readonly FactorStudy[],
  edges: readonly number[],
  compare: (start: number, end: number) => Comparison[],
): Subperiod[] {
  const { dates } = studies[0].outOfSample;
  return edges.slice(1).map((end, index) => {
    const start = edges[index];
    const sharpeIn = (returns?: Float64Array) => (returns && sharpeOf(returns.subarray(start, end))) ?? null;
    return {
      from: dates[start],
      to: dates[end - 1],
      periods: end - start,
      sharpes: studies.map(({ outOfSample }) => sharpeIn(outOfSample.portfolioReturns)),
      netSharpes: studies.map(({ outOfSample: { holding } }) =>
        sharpeIn(holding?.ruined ? undefined : holding?.netReturns),
      ),
      comparisons: compare(start, end),
    };
  });
}
