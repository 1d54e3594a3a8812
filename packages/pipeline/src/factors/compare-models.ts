import {
  createWarningLog,
  InputError,
  parseOptions,
  periodsPerYearOf,
  pluginOption,
  z,
  type Estimator,
  type Panel,
  type RunOptions,
  type Warning,
} from "@eigenfolio/core/host";
import { observed, pca, pcaOptions, rpPca } from "@eigenfolio/estimators";
import {
  compareSharpe,
  fewestReliablePeriods,
  threePassOptions,
  threePassPremia,
  type ThreePassPremium,
} from "@eigenfolio/metrics";
import { createMarket, dataWarnings, eligibleSample, sourcesOf } from "@eigenfolio/windowing";
import { studyOf, type FactorStudy } from "./factor-study.js";
import { ifDefined } from "./if-defined.js";
import { judgeRisk, type RiskComparison } from "./judge-risk.js";
import { factorStudyOptions } from "./options.js";
import { relay } from "./relay.js";
import { filledForSpectrum, screeOf, type Scree } from "./scree.js";
import { sharedSample } from "./shared-sample.js";
import { spanningOf, type Spanning } from "./spanning.js";
import { edgesOf, splitAtOption, subperiodsOf, type Comparison, type Subperiod } from "./subperiods.js";
import { clearedOfSuspects } from "./without-suspects.js";

/** The options of `compareModels`. */
export const compareModelsOptions = factorStudyOptions.extend({
  name: z.string().trim().min(1).optional().describe("What to call the main model in tables"),
  against: z
    .union([z.array(pluginOption("estimator")), z.record(z.string(), pluginOption("estimator"))])
    .optional()
    .describe("The models to set beside it, in a list or by name; by default PCA, and any observed factors"),
  splitAt: splitAtOption,
  risk: z.boolean().default(false).describe("Judge each model as a risk model, against Ledoit and Wolf's shrinkage"),
  nonTraded: factorStudyOptions.shape.testAssets,
  nonTradedFactors: threePassOptions.shape.factors.describe(
    "The principal components that price the non-traded series",
  ),
});

/** Several models on the same returns and windows, as plain data. */
export interface ModelComparison {
  /** The study of `estimator`, then one for each model that it is compared against. */
  readonly studies: readonly FactorStudy[];
  /** The first study's out-of-sample Sharpe ratio per period, less that of `studies[against]`. Empty without `inference`. */
  readonly comparisons: readonly Comparison[];
  /** Each model's out-of-sample portfolio regressed on each other model. Empty without `inference`. */
  readonly spanning: readonly Spanning[];
  readonly subperiods: readonly Subperiod[];
  /** The premium of each series of `nonTraded`, by three passes over the whole sample. */
  readonly nonTraded?: readonly ThreePassPremium[];
  readonly risk?: RiskComparison;
  readonly scree: Scree;
  /** The first of each kind, from all the studies. */
  readonly warnings: readonly Warning[];
}

/** Runs `factorStudy` for a model and its rivals, and tests whether their out-of-sample Sharpe ratios differ. */
export async function compareModels(
  panel: Panel,
  options?: z.input<typeof compareModelsOptions> & RunOptions,
): Promise<ModelComparison> {
  const { executor, signal, events, ...own } = { ...options };
  const parsed = parseOptions(compareModelsOptions, own, "compareModels");
  const { name, against, splitAt, risk, nonTraded, nonTradedFactors, ...given } = parsed;
  const { warnings, warn } = createWarningLog(events);
  const chosen = against && Object.values(against);
  const names = [name, ...(Array.isArray(against) ? [] : Object.keys(against ?? {}))];
  if (name !== undefined && names.lastIndexOf(name) > 0) {
    throw new InputError(`Two models are named "${name}".`, { options: ["name", "against"] });
  }
  const usual = given.estimator.name === observed.pluginName ? [] : [observed()];
  const returns = sharedSample(panel, [given.estimator, ...(chosen ?? usual)], given, warn);
  const settings = { ...given, periodsPerYear: given.periodsPerYear ?? periodsPerYearOf(returns.dates) };
  const { level, lags, inference, minCoverage, fromPrices, resamples, blockLength, seed } = settings;
  const ofSample = [...warnings];
  const how = { executor, signal, events: relay(events, warn) };
  const cleared = clearedOfSuspects(returns, fromPrices, settings.window);
  const studies: FactorStudy[] = [];
  const run = async (estimator: Estimator) => {
    const study = await studyOf({ panel, returns, cleared }, { ...settings, estimator }, how);
    const own = names.at(studies.length);
    studies.push(Object.freeze({ ...(own && { name: own }), ...study, warnings: [...ofSample, ...study.warnings] }));
  };
  await run(settings.estimator);
  const [main] = studies;
  const edges = edgesOf(main.outOfSample.dates, splitAt);
  const latent = latentOptionsOf(main);
  const rivals = chosen ?? usualRivals(main, latent, sourcesOf(settings).observedFactors);
  for (const rival of rivals) await run(rival);
  const estimators = [settings.estimator, ...rivals];
  dataWarnings(createMarket(returns, settings), estimators).forEach(warn);

  const canTest = (periods: number) => inference && periods >= fewestReliablePeriods;
  const compare = (start: number, end: number): Comparison[] => {
    const [first, ...others] = studies.map(({ outOfSample }) => outOfSample.portfolioReturns.subarray(start, end));
    return (canTest(end - start) ? others : []).flatMap((other, index) => {
      const bootstrap = { level, resamples, blockLength, seed };
      const comparison = ifDefined("no-bootstrap", warn, () => compareSharpe(first, other, bootstrap));
      return comparison ? [{ against: index + 1, ...comparison }] : [];
    });
  };
  const { periods } = main.outOfSample;
  const count = Math.max(10, main.inSample.factorNames.length + 1);
  const filled = filledForSpectrum(eligibleSample(returns, { minCoverage, fromPrices }).withGaps);
  return Object.freeze({
    studies,
    comparisons: compare(0, periods),
    spanning: canTest(periods) ? spanningOf(studies, lags, warn) : [],
    subperiods: subperiodsOf(studies, edges, compare),
    nonTraded: nonTraded && threePassPremia(filled, nonTraded, { factors: nonTradedFactors, lags }),
    risk: risk ? await judgeRisk(returns, estimators, settings, how) : undefined,
    scree: screeOf(filled, { normalize: latent.normalize, count }),
    warnings,
  });
}

/** A model of one factor with no say in their number is a portfolio of all the assets, which one component is no match for. */
function isOnePortfolio({ estimator, inSample }: FactorStudy): boolean {
  return !inSample.testsHold && inSample.factorNames.length === 1 && estimator.options.factors === undefined;
}

/** The options that put PCA on a level with a study's model: its own where PCA shares them, and as many factors. */
function latentOptionsOf(study: FactorStudy): z.output<typeof pcaOptions> {
  const factors = isOnePortfolio(study)
    ? Math.min(5, Math.ceil(study.inSample.assets.length / 2))
    : study.inSample.factorNames.length;
  return pcaOptions.safeParse({ factors, ...study.estimator.options }).data ?? pcaOptions.parse({ factors });
}

function usualRivals(main: FactorStudy, latent: z.output<typeof pcaOptions>, observedFactors?: Panel): Estimator[] {
  const isObserved = main.inSample.testsHold;
  const isPca = main.estimator.name === pca.pluginName;
  return [
    ...(isObserved || isPca || isOnePortfolio(main) ? [rpPca(latent)] : []),
    ...(isPca ? [] : [pca(latent)]),
    ...(observedFactors && !isObserved ? [observed()] : []),
  ];
}
