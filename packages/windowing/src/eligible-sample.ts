import { checkNoInfinity, checkReturns, parseOptions, type Panel, type z } from "@eigenfolio/core/host";
import { gather } from "./cutter.js";
import { createExclusionLog, type Exclusion } from "./exclusions.js";
import { gapOptions, gapsOf, usableDates } from "./gaps.js";
import { createUniverseRule, universeOptions } from "./universe.js";

/** The options of `eligibleSample`. */
export const sampleOptions = universeOptions.extend(gapOptions.shape);

/** The assets that are eligible over a whole sample, on its usable dates. */
export interface EligibleSample {
  /** Their returns with NaN in the gaps, for `fitWithGaps` and the pricing metrics. */
  readonly withGaps: Panel;
  /** What holding them earned: a gap is a zero. A regression on these is biased, so use `withGaps` there. */
  readonly returns: Panel;
  readonly excluded: Exclusion[];
}

/** Applies the universe rule to a whole sample. */
export function eligibleSample(panel: Panel, options?: z.input<typeof sampleOptions>): EligibleSample {
  checkReturns(panel);
  checkNoInfinity(panel);
  const { minCoverage, fromPrices } = parseOptions(sampleOptions, options, "eligibleSample");
  const { returns: all } = usableDates(panel, fromPrices);
  const { dates, rows } = all;
  const span = { start: 0, end: rows };
  const gaps = gapsOf(all, fromPrices);
  const universe = createUniverseRule(all, minCoverage, gaps)(span);
  const columns = universe.columns.length;
  const returns = { dates, assets: universe.assets, rows, columns, values: new Float64Array(rows * columns) };
  gather(all, span, universe.columns, returns.values);
  const log = createExclusionLog(all.assets);
  log.record(dates[0], universe);
  log.record(dates[rows - 1], universe);
  return { withGaps: gaps.within(span, universe) ? gaps.cut(span, universe) : returns, returns, excluded: log.list() };
}
