import { defineEstimator, isInputError, z, type FitContext } from "@eigenfolio/core";
import { rowOf } from "@eigenfolio/linalg";
import { fitIpca, type IpcaFit } from "./fit.js";
import { ipcaLoadings } from "./loadings.js";
import type { IpcaMoments } from "./moments.js";
import { movingMoments } from "./moving-moments.js";
import { characteristicTestOptions, testCharacteristics } from "./test-characteristics.js";

/** The options of `ipca`. */
export const ipcaOptions = characteristicTestOptions
  .omit({ characteristics: true })
  .extend({
    testCharacteristics: z.boolean().default(false).describe("Test each characteristic in sample, by the bootstrap"),
  })
  .describe("Instrumented PCA: loadings that are linear in the data named characteristics");

/**
 * Instrumented PCA (Kelly, Pruitt and Su 2019): r = Z·Γ·f + ε, where Z holds a constant and the characteristics that
 * were known when the period opened. It fits every pair of an asset and a date that has both. Its `table` is Γ.
 */
export const ipca = defineEstimator(
  "ipca",
  ipcaOptions,
  (returns, options, { data: { characteristics }, opening, observed, isReported, cache, warn }) => {
    const moments = movingMoments(returns, characteristics, { observed, opening: opening?.characteristics }, cache);
    const fit = fitIpca(moments, { factors: options.factors });
    fit.warnings.forEach(warn);
    const { totalR2, predictiveR2, observations } = fit;
    return {
      ...ipcaLoadings(fit, characteristics, undefined, observed?.subarray(-returns.columns)),
      ownFactors: fit.factors,
      details: { totalR2, predictiveR2, observations },
      table: isReported ? tableOf(fit, pValuesOf(moments, options, warn)) : undefined,
    };
  },
  import.meta.url,
  { needs: { characteristics: "fields" }, conditional: true, readsGaps: true, readOnly: true, version: 1 },
);

function tableOf({ characteristics, gamma, factors }: IpcaFit, pValues: readonly number[]) {
  return characteristics.map((characteristic, row) => ({
    characteristic,
    ...Object.fromEntries(factors.assets.map((name, factor) => [name, rowOf(gamma, row)[factor]])),
    ...(row < pValues.length && { pValue: pValues[row] }),
  }));
}

/** None unless they are asked for, or where the sample cannot support the test. The fit then stands, with a warning. */
function pValuesOf(
  moments: IpcaMoments,
  { testCharacteristics: isAsked, ...options }: z.output<typeof ipcaOptions>,
  warn: FitContext["warn"],
): number[] {
  try {
    return isAsked ? testCharacteristics(moments, options).map(({ pValue }) => pValue) : [];
  } catch (error) {
    if (!isInputError(error)) throw error;
    warn({ code: "no-characteristic-tests", message: error.message });
    return [];
  }
}
