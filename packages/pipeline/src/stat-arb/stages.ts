import {
  conventionalSigns,
  sliceRows,
  traitsOf,
  withSigns,
  type FactorFit,
  type Panel,
  type SettledTraits,
  type Warning,
} from "@eigenfolio/core";
import { createPool } from "@eigenfolio/linalg";
import {
  createUniverseRule,
  createWindowCutter,
  cutsFor,
  dataOver,
  type Market,
  type Universe,
} from "@eigenfolio/windowing";
import { eligibleSideData } from "./instruments.js";
import { createMembership } from "./members.js";
import type { ScoringSettings } from "./options.js";
import { scoreWindow, type ScoredWindow, type Steps } from "./score-window.js";
import { createSlidingFactors } from "./sliding-factors.js";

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

/** The two stages that depend on a window alone. Each reads the market up to and including `row`. */
export interface Stages {
  /** Whether the list of members changes at this row, which calls for a fit between refreshes. */
  membersChange(row: number): boolean;
  fit(row: number): Refit;
  score(row: number, refit: Refit): ScoredDate;
  release(): void;
}

/** Makes the stages for a block of dates, which share scratch memory and a cache. */
export function createStages(market: Market, settings: ScoringSettings, warn: (warning: Warning) => void): Stages {
  const {
    estimator,
    transform,
    residualModel,
    scorer,
    periodsPerYear,
    corrWindow,
    residualWindow,
    minCoverage,
    members,
  } = settings;
  const { dates, columns, values } = market.returns;
  const selectUniverse = createUniverseRule(market.returns, minCoverage);
  const forFits = createWindowCutter(market, withInstruments(cutsFor(estimator)));
  const forScores = createWindowCutter(market, withInstruments(traitsOf(residualModel)));
  const forTransforms = createWindowCutter(market, transform && { ...traitsOf(transform), readOnly: false });
  const lender = createPool();
  const slidingFactors = createSlidingFactors();
  const spanTo = (row: number, length: number) => ({ start: row + 1 - length, end: row + 1 });

  const membership = members && createMembership(members, market.returns);

  return {
    membersChange: (row) => membership?.changesAt(row) ?? false,
    fit(row) {
      const date = dates[row];
      const span = spanTo(row, corrWindow);
      const universe = selectUniverse(span, membership?.at(row));
      const { returns, ...given } = forFits.cut(span, universe);
      const side = eligibleSideData(given, minCoverage);
      const context = {
        ...given,
        ...side,
        warn: (warning: Warning) => warn({ date, ...warning }),
        cache: forFits.cache(),
      };
      return { date, universe, model: withSettledSigns(estimator.estimate(returns, context)) };
    },
    score(row, refit) {
      const { universe, model } = refit;
      const transformed = transform?.apply(forTransforms.cut(spanTo(row, corrWindow), universe));
      const signal = transformed && lastRows(transformed.returns, residualWindow);
      lender.reclaim();
      const span = spanTo(row, residualWindow);
      const window = { ...forScores.cut(span, universe), lender };
      const factorsOf: Steps["factorsOf"] = (source, side) => slidingFactors(model, row, source, side);
      const score: Steps["score"] = (part) => {
        const { data, observed } = dataOver(market, traitsOf(scorer), span, part.residuals.assets);
        return scorer.score({ ...part, periodsPerYear, data, observed });
      };
      const returns = new Float64Array(universe.columns.length);
      for (let asset = 0; asset < returns.length; asset++)
        returns[asset] = values[row * columns + universe.columns[asset]];
      return {
        date: dates[row],
        row,
        refit,
        returns,
        ...scoreWindow(window, model, returns, { factorsOf, residualModel, score }, signal),
      };
    },
    release() {
      lender.release();
      forFits.release();
      forScores.release();
      forTransforms.release();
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

/** A copy, as the next cut may move the memory that a transform worked on in place. */
function lastRows(returns: Panel, rows: number): Panel {
  const last = sliceRows(returns, -rows);
  return { ...last, values: last.values.slice() };
}
