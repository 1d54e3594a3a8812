import type { Panel } from "@eigenfolio/core";
import { pca, rpPca } from "@eigenfolio/estimators";
import { factorStudy, type InSample, type OutOfSample } from "@eigenfolio/pipeline";
import { threads } from "@eigenfolio/threads";

/** The Journal of Econometrics paper's Table 1 for these monthly excess returns: normalised models, with a 20-year window. */
export async function table1(returns: Panel): Promise<Map<string, Record<string, number>>> {
  const executor = threads();
  const rows = new Map<string, Record<string, number>>();
  for (const factors of [3, 5]) {
    const options = { factors, normalize: true };
    for (const [name, estimator] of Object.entries({ "RP-PCA": rpPca(options), PCA: pca(options) })) {
      const study = await factorStudy(returns, { estimator, window: 240, inference: false, history: false, executor });
      rows.set(`${name}, K = ${factors}`, { ...figures(study.inSample, "in"), ...figures(study.outOfSample, "out") });
    }
  }
  return rows;
}

/** The papers' three figures, in or out of sample. */
export function figures({ maxSharpe, rmsAlpha, explainedVariation }: InSample | OutOfSample, where: string) {
  return {
    [`Sharpe ${where}`]: maxSharpe,
    [`RMS α % ${where}`]: 100 * rmsAlpha,
    [`Unexplained % ${where}`]: 100 * (1 - explainedVariation),
  };
}
