import {
  createWarningLog,
  parseOptions,
  pluginOption,
  z,
  type Estimator,
  type Panel,
  type RunOptions,
  type Warning,
} from "@eigenfolio/core";
import { observed, pca, pcaOptions, rpPca } from "@eigenfolio/estimators";
import { bootstrapOptions, compareSharpe, type SharpeComparison } from "@eigenfolio/metrics";
import { createMarket, dataWarnings, eligibleSample, sourcesOf } from "@eigenfolio/windowing";
import { fewestReliablePeriods, studyOf, type FactorStudy } from "./factor-study.js";
import { ifDefined } from "./if-defined.js";
import { factorStudyOptions } from "./options.js";
import { relay } from "./relay.js";
import { filledForSpectrum, screeOf, type Scree } from "./scree.js";
import { sharedSample } from "./shared-sample.js";

/** The options of `compareModels`. */
export const compareModelsOptions = factorStudyOptions.extend({
  against: z
    .array(pluginOption("estimator"))
    .optional()
    .describe("The models to set beside it; by default PCA with the same settings, and any observed factors"),
  ...bootstrapOptions.shape,
});

/** Several models on the same returns and windows, as plain data. */
export interface ModelComparison {
  /** The study of `estimator`, then one for each model that it is compared against. */
  readonly studies: readonly FactorStudy[];
  /** The first study's out-of-sample Sharpe ratio per period, less that of `studies[against]`. Empty without `inference`. */
  readonly comparisons: readonly (SharpeComparison & { readonly against: number })[];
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
  const { against, resamples, blockLength, seed, ...settings } = parseOptions(
    compareModelsOptions,
    own,
    "compareModels",
  );
  const { warnings, warn } = createWarningLog(events);
  const usual = settings.estimator.name === observed.pluginName ? [] : [observed()];
  const returns = sharedSample(panel, [settings.estimator, ...(against ?? usual)], settings, warn);
  const ofSample = [...warnings];
  const studies: FactorStudy[] = [];
  const run = async (estimator: Estimator) => {
    const how = { executor, signal, events: relay(events, warn) };
    const study = await studyOf(panel, returns, { ...settings, estimator }, how);
    studies.push(Object.freeze({ ...study, warnings: [...ofSample, ...study.warnings] }));
  };
  await run(settings.estimator);
  const [main] = studies;
  const latent = latentOptionsOf(main);
  const rivals = against ?? usualRivals(main, latent, sourcesOf(settings).observedFactors);
  for (const rival of rivals) await run(rival);
  dataWarnings(createMarket(returns, settings), [settings.estimator, ...rivals]).forEach(warn);

  const { level, inference, minCoverage, fromPrices } = settings;
  const testable = inference && main.outOfSample.periods >= fewestReliablePeriods;
  const comparisons = studies.flatMap(({ outOfSample }, index) => {
    if (index === 0 || !testable) return [];
    const bootstrap = { level, resamples, blockLength, seed };
    const comparison = ifDefined("no-bootstrap", warn, () =>
      compareSharpe(main.outOfSample.portfolioReturns, outOfSample.portfolioReturns, bootstrap),
    );
    return comparison ? [{ against: index, ...comparison }] : [];
  });
  const count = Math.max(10, main.inSample.factorNames.length + 1);
  const { withGaps } = eligibleSample(returns, { minCoverage, fromPrices });
  const scree = screeOf(filledForSpectrum(withGaps), { normalize: latent.normalize, count });
  return Object.freeze({ studies, comparisons, scree, warnings });
}

/** The options that put PCA on a level with a study's model: its own where PCA shares them, and as many factors. */
function latentOptionsOf({ estimator, inSample }: FactorStudy): z.output<typeof pcaOptions> {
  const factors = inSample.factorNames.length;
  return pcaOptions.safeParse({ factors, ...estimator.options }).data ?? pcaOptions.parse({ factors });
}

function usualRivals(main: FactorStudy, latent: z.output<typeof pcaOptions>, observedFactors?: Panel): Estimator[] {
  const isObserved = !main.inSample.weights;
  const isPca = main.estimator.name === pca.pluginName;
  return [
    ...(isObserved || isPca ? [rpPca(latent)] : []),
    ...(isPca ? [] : [pca(latent)]),
    ...(observedFactors && !isObserved ? [observed()] : []),
  ];
}
