import {
  conventionalSigns,
  factorReturns,
  type Decomposition,
  type Window,
  sliceRows,
  traitsOf,
  withSigns,
  type FactorFit,
  type Panel,
  type SettledTraits,
  type Warning,
} from "@eigenfolio/core/host";
import { createPool, rowOf, type Lender } from "@eigenfolio/linalg";
import {
  createUniverseRule,
  createWindowCutter,
  cutsFor,
  dataOver,
  type Market,
  type Universe,
} from "@eigenfolio/windowing";
import { eligibleSideData, withoutGaps } from "./instruments.js";
import { createMembership } from "./members.js";
import type { ScoringSettings } from "./options.js";
import { pick } from "./places.js";
import { scoreWindow, type Scorable, type ScoredWindow } from "./score-window.js";
import { createWindowSplitter } from "./split-window.js";
import { createScreen } from "./tradable.js";

/** What a refresh date settles until the next one. */
export interface Refit {
  readonly date: string;
  readonly universe: Universe;
  readonly model: FactorFit;
}

/** One date, ready for the fold. Every list covers its refit's universe. */
export interface ScoredDate extends ScoredWindow {
  readonly date: string;
  /** The date's row in the market. */
  readonly row: number;
  readonly refit: Refit;
  /** The date's returns; NaN where there is no price. */
  readonly returns: Float64Array;
}

/** The row from which a stretch of dates is scored. */
export interface Start {
  readonly row: number;
  /** The decisions before it, which give the phase of the refresh. */
  readonly count: number;
  /** The fit in force, if it may stand. */
  readonly refit?: Refit;
}

/** The two stages that depend on a window alone. They read the market up to and including `row`. */
export type Stages = ReturnType<typeof createStages>;

/** Makes the stages for a block of dates, which share scratch memory and a cache. */
export function createStages(market: Market, settings: ScoringSettings, warn: (warning: Warning) => void) {
  const { estimator, transform, residualModel, scorer, members } = settings;
  const { periodsPerYear, corrWindow, residualWindow, minCoverage, refresh } = settings;
  const { dates } = market.returns;
  const selectUniverse = createUniverseRule(market.returns, minCoverage);
  const forFits = createWindowCutter(market, withInstruments(cutsFor(estimator)));
  const [forScores, forRows] = [0, 1].map(() =>
    createWindowCutter(market, withInstruments(traitsOf(residualModel)), forFits),
  );
  const forTransforms = createWindowCutter(market, transform && { ...traitsOf(transform), readOnly: false }, forFits);
  const transformedRows = Math.min(corrWindow, residualWindow + (transform ? traitsOf(transform).lookback : 0));
  const lender = createPool();
  const splitter = createWindowSplitter(residualModel);
  const spanTo = (row: number, length: number) => ({ start: row + 1 - length, end: row + 1 });
  const membership = members && createMembership(members, market.returns);
  const screen = createScreen(market, settings);
  let last: Refit | undefined;

  function fit(row: number): Refit {
    const date = dates[row];
    const span = spanTo(row, corrWindow);
    const universe = screen(selectUniverse(span, membership?.at(row)), row);
    const { returns, ...given } = forFits.cut(span, universe);
    const side = eligibleSideData(given, minCoverage);
    const context = { ...given, ...side, warn: (each: Warning) => warn({ date, ...each }), cache: forFits.cache() };
    return { date, universe, model: withSettledSigns(estimator.estimate(returns, context)) };
  }

  function refitFor(row: number, start: Start): Refit {
    const isDue = (at: number) => (start.count + at - start.row) % refresh === 0 || membership?.changesAt(at);
    while (row > start.row && !isDue(row)) row--;
    if (start.refit && !isDue(row)) return start.refit;
    return last?.date === dates[row] ? last : (last = fit(row));
  }

  function decomposed(window: Window, returns: Panel, fit: FactorFit): Decomposition {
    const observedFactors = window.observedFactors && withoutGaps(window.observedFactors);
    const factors = factorReturns(fit, returns, { observedFactors });
    return residualModel.decompose({ ...window, returns }, { ...fit, factors });
  }

  return {
    /** Scores a row with the fit of the last refresh or change of members. */
    score(row: number, start: Start): ScoredDate {
      const refit = refitFor(row, start);
      const { universe, model } = refit;
      const transformed = transform?.apply(forTransforms.cut(spanTo(row, transformedRows), universe));
      const signal = transformed && lastRows(transformed.returns, residualWindow);
      lender.reclaim();
      const span = spanTo(row, residualWindow);
      const window = { ...forScores.cut(span, universe), lender };
      const real = splitter.split(row, window, model, () => ({ ...forRows.cut(spanTo(row, 1), universe), lender }));
      const score = (part: Scorable) => {
        const { data, observed } = dataOver(market, traitsOf(scorer), span, part.residuals.assets);
        return scorer.score({
          ...(traitsOf(scorer).readOnly ? part : copyOf(part, lender)),
          periodsPerYear,
          data,
          observed,
        });
      };
      const returns = pick(rowOf(market.returns, row), universe.columns);
      const scored = scoreWindow(window, real, model, returns, score, signal && decomposed(window, signal, model));
      return { date: dates[row], row, refit, returns, ...scored };
    },
    release() {
      for (const each of [lender, splitter, forFits, forScores, forRows, forTransforms]) each.release();
    },
  };
}

/** An eigenvector's sign varies with the order of the columns, and a plugin can see it. Mean loadings are made positive. */
function withSettledSigns(fit: FactorFit): FactorFit {
  return fit.eigenvalues.length > 0 ? withSigns(fit, conventionalSigns(fit, fit.loadings)) : fit;
}

/** The stages themselves read whatever a book can hold. */
function withInstruments(traits: SettledTraits): SettledTraits {
  return { ...traits, needs: { observedFactors: "series?", benchmark: "series?", ...traits.needs } };
}

/** A copy for a scorer that may change its input, since the next date builds on it. */
function copyOf({ residuals, ...rest }: Scorable, lender: Lender): Scorable {
  const { values } = lender.matrix(residuals.rows, residuals.columns);
  values.set(residuals.values);
  return { ...rest, residuals: { ...residuals, values }, knownSquares: undefined };
}

/** A copy, as the next cut may move the memory that a transform worked on in place. */
function lastRows(returns: Panel, rows: number): Panel {
  const last = sliceRows(returns, -rows);
  return { ...last, values: last.values.slice() };
}
