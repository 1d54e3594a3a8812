import type { Estimator, Panel, Warning } from "@eigenfolio/core";
import { observed, observedNames, observedOptions } from "@eigenfolio/estimators";
import { sourcesOf } from "@eigenfolio/windowing";
import { fewestAssets } from "../stat-arb/enough-assets.js";
import { checkCoverage, checkTestAssets } from "./check-coverage.js";
import type { FactorStudySettings } from "./options.js";
import { usableReturns } from "./usable-returns.js";

/** The returns on which all these models can be judged. It refuses observed factors that do not cover them, before any fit. */
export function sharedSample(
  panel: Panel,
  estimators: readonly Estimator[],
  settings: FactorStudySettings,
  warn: (warning: Warning) => void,
): Panel {
  const { observedFactors } = sourcesOf(settings);
  const observedSets = estimators.flatMap(({ name, options }) =>
    observedFactors && name === observed.pluginName
      ? [observedNames(observedFactors, observedOptions.parse(options))]
      : [],
  );
  const fewest = Math.max(...estimators.map(fewestAssets), ...observedSets.map(({ length }) => length + 1));
  const returns = usableReturns(panel, settings, warn, fewest);
  if (observedFactors) for (const names of observedSets) checkCoverage(returns.dates, observedFactors, names);
  if (settings.testAssets) checkTestAssets(returns.dates, settings.testAssets);
  return returns;
}
