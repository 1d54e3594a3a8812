import {
  checkReturns,
  createWarningLog,
  inline,
  InputError,
  parseOptions,
  pluginOption,
  z,
  type Matrix,
  type Panel,
  type RunOptions,
  type Warning,
} from "@eigenfolio/core/host";
import { scaleColumns } from "@eigenfolio/linalg";
import { alignSigns } from "./align-signs.js";
import { onDates } from "./data/as-of.js";
import { checkData, forPlugins } from "./data/check-data.js";
import { sideDataOptions } from "./data/sources.js";
import { sampleOptions } from "./eligible-sample.js";
import { createExclusionLog, type Exclusion } from "./exclusions.js";
import { usableDates } from "./gaps.js";
import { createMarket } from "./market.js";
import { expanding, inBlocks, type Span } from "./schedule.js";
import { walkBlock, type WalkStep } from "./walk-block.js";

/** The options of `walkForward`. */
export const walkOptions = z.object({
  estimator: pluginOption("estimator").describe("The factor model"),
  window: z.int().min(3).default(240).describe("The periods that each out-of-sample fit uses"),
  minWindow: z.int().min(3).optional().describe("Start with a window of this many periods, and let it grow"),
  ...sampleOptions.shape,
  history: z.boolean().default(true).describe("Keep every window's loadings, which take T × N × K numbers"),
  periodsPerYear: z.number().positive().optional().describe("The periods in a year; by default, from the dates"),
  testAssets: sideDataOptions.shape.benchmark,
  ...sideDataOptions.shape,
});

/** What a model did on dates that it had not seen. Its panels have a row for each of `dates`. */
export interface Walk {
  readonly dates: readonly string[];
  /** The row of the returns, counted from 0, at which `dates` begin. */
  readonly firstPeriod: number;
  /** Each date's factor returns, with signs aligned from window to window. NaN where a window had fewer factors. */
  readonly factors: Panel;
  /** ±1: what turns each of `factors` to the sign that a fit of its window alone gives, in which its mean was positive. */
  readonly ownSigns: Panel;
  /** Σ⁻¹μ of the factors in the window before each date. */
  readonly sharpeWeights: Panel;
  /** The return of the portfolio that holds the factors in those weights. */
  readonly portfolioReturns: Float64Array;
  /**
   * That portfolio by asset, as held during each date's period, scaled to a deviation of 1 a period over the window
   * before. Absent for observed factors, which are not portfolios of the assets.
   */
  readonly unitWeights?: Panel;
  /** x − Bf for `testAssets`, if any were given: excess returns that are priced, but take no part in the fit. */
  readonly testErrors?: Panel;
  /** x − Bf: each asset's return less the window's betas times the date's factors. NaN outside the universe and in gaps. */
  readonly pricingErrors: Panel;
  /**
   * Lettau and Pelger's errors: each return less its projection on the window's betas. They never use the factors'
   * returns, so the betas of any series, even noise, make them small.
   */
  readonly errors: Panel;
  /** The N × K loadings used on each date, over that date's universe. Empty when `history` is off. */
  readonly loadings: readonly (Matrix & { readonly date: string; readonly assets: readonly string[] })[];
  /** What the estimator chose for each date, such as `gamma`. */
  readonly details: readonly Readonly<Record<string, number>>[];
  /** The dates on which two neighbouring factors changed places. */
  readonly swaps: readonly { readonly date: string; readonly factors: readonly [string, string] }[];
  readonly excluded: readonly Exclusion[];
  readonly warnings: readonly Warning[];
}

/** A block reads its whole first window, so blocks grow with the window. */
const datesPerBlock = ({ start, end }: Span) => Math.min(256, Math.max(32, Math.floor((end - start) / 12)));

/**
 * For each date, fits the estimator on the rows before it alone and applies the fit to that date. Gaps are filled from
 * the model for the fit, and left out of betas and errors. A date with hardly any return is passed over.
 */
export async function walkForward(panel: Panel, options: z.input<typeof walkOptions> & RunOptions): Promise<Walk> {
  const { executor = inline, signal, events, ...own } = { ...options };
  const {
    estimator,
    window,
    minWindow = window,
    minCoverage,
    fromPrices,
    history,
    periodsPerYear,
    testAssets: givenTests,
    ...side
  } = parseOptions(walkOptions, own, "walkForward");
  checkReturns(panel);
  const { returns, warnings: passedOver } = usableDates(panel, fromPrices);
  const market = forPlugins(createMarket(returns, side), [estimator]);
  checkData(market, [estimator]);
  checkWindows(returns.rows, window, minWindow);

  const dates = returns.dates.slice(minWindow);
  const { assets, columns } = returns;
  const byAsset = (names: readonly string[], fill: number) => ({
    dates,
    assets: names,
    rows: dates.length,
    columns: names.length,
    values: new Float64Array(dates.length * names.length).fill(fill),
  });
  const [pricingErrors, errors] = [byAsset(assets, NaN), byAsset(assets, NaN)];
  const testAssets = givenTests && onDates(givenTests, returns.dates);
  const testErrors = testAssets && byAsset(testAssets.assets, NaN);
  let unitWeights: Panel | undefined;
  const portfolioReturns = new Float64Array(dates.length);
  const loadings: Walk["loadings"][number][] = [];
  const swaps: Walk["swaps"][number][] = [];
  const kept: AlignedStep[] = [];
  const exclusions = createExclusionLog(assets);
  const { warnings, warn } = createWarningLog(events);
  passedOver.forEach(warn);
  let previous: { step: WalkStep; signs: Float64Array } | undefined;

  const blocks = inBlocks(expanding(returns.rows - 1, minWindow, window), datesPerBlock);
  const job = { market, estimator, minCoverage, fromPrices, periodsPerYear, testAssets };
  for await (const block of executor.map(walkBlock, job, blocks, { signal })) {
    block.warnings.forEach(warn);
    for (const step of block.steps) {
      const { universe, factorNames, factors, ownSigns, sharpeWeights, details } = step;
      const row = kept.length;
      const date = dates[row];
      const { signs, swapped } = alignSigns(step, previous);
      previous = { step, signs };
      kept.push({ factorNames, factors, ownSigns, sharpeWeights, details, signs });
      portfolioReturns[row] = step.portfolioReturn;
      for (let asset = 0; asset < step.errors.length; asset++) {
        pricingErrors.values[row * columns + universe.columns[asset]] = step.pricingErrors[asset];
        errors.values[row * columns + universe.columns[asset]] = step.errors[asset];
      }
      if (step.unitWeights) {
        const { values } = (unitWeights ??= byAsset(assets, 0));
        step.unitWeights.forEach((weight, asset) => (values[row * columns + universe.columns[asset]] = weight));
      }
      if (step.testErrors) testErrors?.values.set(step.testErrors, row * step.testErrors.length);
      if (history) loadings.push({ date, assets: universe.assets, ...scaleColumns(step.loadings, signs) });
      for (const factor of swapped) swaps.push({ date, factors: [factorNames[factor], factorNames[factor + 1]] });
      exclusions.record(date, universe);
      events?.emit("refit", { date, assets: universe.assets.length, factors: factorNames.length });
    }
    events?.emit("progress", {
      stage: `Walking forward with ${estimator.name}`,
      done: kept.length,
      total: dates.length,
    });
  }

  return Object.freeze({
    dates,
    firstPeriod: panel.dates.indexOf(dates[0]),
    factors: byFactor(dates, kept, "factors"),
    ownSigns: byFactor(dates, kept, "ownSigns"),
    sharpeWeights: byFactor(dates, kept, "sharpeWeights"),
    portfolioReturns,
    unitWeights,
    testErrors,
    pricingErrors,
    errors,
    loadings,
    details: kept.map(({ details }) => details),
    swaps,
    excluded: exclusions.list(),
    warnings,
  });
}

type SignedField = "factors" | "ownSigns" | "sharpeWeights";
type AlignedStep = Pick<WalkStep, SignedField | "factorNames" | "details"> & { signs: Float64Array };

function byFactor(dates: readonly string[], steps: readonly AlignedStep[], field: SignedField): Panel {
  const assets = [...new Set([...new Set(steps.map(({ factorNames }) => factorNames))].flat())];
  const columns = assets.length;
  const values = new Float64Array(steps.length * columns).fill(NaN);
  steps.forEach((step, row) => {
    step.factorNames.forEach((name, factor) => {
      values[row * columns + assets.indexOf(name)] = step[field][factor] * step.signs[factor];
    });
  });
  return { dates, assets, rows: steps.length, columns, values };
}

function checkWindows(rows: number, window: number, minWindow: number): void {
  if (minWindow > window) {
    throw new InputError(`minWindow is ${minWindow}, but it must be at most window, which is ${window}.`, {
      options: ["minWindow", "window"],
    });
  }
  if (rows <= minWindow) {
    const option = minWindow === window ? "window" : "minWindow";
    throw new InputError(
      `${option} is ${minWindow}, but there are only ${rows} periods, which leaves none out of sample. Lower ${option}.`,
      { options: [option] },
    );
  }
}
