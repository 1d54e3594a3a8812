import {
  createWarningLog,
  InputError,
  parseOptions,
  selectAssets,
  z,
  type Estimator,
  type Events,
  type FactorModel,
  type Panel,
  type Warning,
} from "@eigenfolio/core/host";
import {
  countFactors,
  countFactorsOptions,
  onatskiCounts,
  rpPca,
  rpPcaOptions,
  spectrum,
  type FactorCount,
} from "@eigenfolio/estimators";
import { columnMeans, multiply, scale, topEigenOfGram, transpose, type Matrix } from "@eigenfolio/linalg";
import { ownMoments } from "@eigenfolio/metrics";
import { eligibleSample, fitWithGaps, namingExclusions, type Exclusion } from "@eigenfolio/windowing";
import { fewestAssets } from "../stat-arb/enough-assets.js";
import { ifDefined } from "./if-defined.js";
import { filledForSpectrum, screeOf, type Scree } from "./scree.js";
import { usableOptions, usableReturns } from "./usable-returns.js";
import { besideGiven, clearedOfSuspects, type WithoutSuspects } from "./without-suspects.js";

/** The options of `diagnose`. */
export const diagnoseOptions = rpPcaOptions.extend({
  maxFactors: z
    .int()
    .min(1)
    .default(10)
    .describe("The eigenvalues to show, and the most factors that a criterion may choose"),
  share: countFactorsOptions.shape.share,
  ...usableOptions.shape,
});

/** How many factors a sample holds, and how strong they are. */
export interface FactorEvidence {
  readonly periods: number;
  /** The eligible assets. */
  readonly assets: readonly string[];
  readonly gamma: number;
  /** The top `maxFactors` eigenvalues of XᵀX/T + γ·x̄x̄ᵀ, or all that are not zero. */
  readonly spectrum: Float64Array;
  /** Each eigenvalue over the next, and the place of the largest ratio (Ahn and Horenstein 2013). */
  readonly eigenvalueRatio: { readonly factors: number; readonly ratios: Float64Array };
  /** For each of `factors`: an eigenvalue of the systematic covariance ΛΣΛᵀ, over the mean variance of X − FΛᵀ. */
  readonly varianceSignal: Float64Array;
  readonly baiNg: { readonly ic1: number; readonly ic2: number; readonly ic3: number };
  readonly marchenkoPastur: number;
  /** Onatski's (2010) count at `gamma`, and at each γ of the scree. Absent for under seven independent assets or periods. */
  readonly onatski?: {
    readonly factors: number;
    readonly byGamma: readonly { readonly gamma: number; readonly factors: number }[];
  };
  readonly shareOfVariance: { readonly share: string; readonly factors: number };
  /** The counts that stopped at their upper limit, such as `baiNg.ic3`. */
  readonly atLimit: readonly string[];
  readonly scree: Scree;
  readonly excluded: readonly Exclusion[];
}

/** The evidence of a whole sample, as plain data. */
export interface Diagnosis extends FactorEvidence {
  /** Only if suspect returns are large enough to shape the spectrum. It agrees if every count is the same. */
  readonly withoutSuspects?: FactorEvidence & WithoutSuspects;
  readonly warnings: readonly Warning[];
}

/** The evidence for choosing the number of factors and γ, from the whole sample of excess returns. Gaps are allowed. */
export function diagnose(
  panel: Panel,
  options?: z.input<typeof diagnoseOptions> & { readonly events?: Events },
): Diagnosis {
  const { events, ...own } = { ...options };
  const settings = parseOptions(diagnoseOptions, own, "diagnose");
  const { minCoverage, fromPrices, keepTicks, share, maxFactors, ...fitOptions } = settings;
  const { warnings, warn } = createWarningLog(events);
  const estimator = rpPca({
    ...fitOptions,
    maxFactors: typeof fitOptions.factors === "number" ? undefined : maxFactors,
  });
  const usable = usableReturns(panel, { keepTicks, fromPrices }, warn, fewestAssets(estimator));
  const given = evidenceOf(usable, estimator, settings, warn);
  const cleared = clearedOfSuspects(selectAssets(usable, given.assets), fromPrices);
  if (!cleared) return Object.freeze({ ...given, warnings });
  const second = evidenceOf(cleared.returns, estimator, settings, () => undefined);
  const agrees = String(countsOf(given)) === String(countsOf(second));
  return Object.freeze({ ...given, withoutSuspects: besideGiven(second, cleared, agrees, warn), warnings });
}

/** Each criterion's label, its name as `atLimit` has it, and its count. */
export function countsOf({ gamma, eigenvalueRatio, baiNg, marchenkoPastur, shareOfVariance, onatski }: FactorEvidence) {
  const counts: [label: string, name: string, factors: number][] = [
    ["Eigenvalue ratio", "eigenvalueRatio", eigenvalueRatio.factors],
    ["Bai-Ng IC1", "baiNg.ic1", baiNg.ic1],
    ["Bai-Ng IC2", "baiNg.ic2", baiNg.ic2],
    ["Bai-Ng IC3", "baiNg.ic3", baiNg.ic3],
    ["Marchenko-Pastur edge", "marchenkoPastur", marchenkoPastur],
    [`${shareOfVariance.share} of variance`, "shareOfVariance", shareOfVariance.factors],
  ];
  if (onatski) counts.push([`Onatski at γ = ${gamma}`, "onatski", onatski.factors]);
  return counts;
}

function evidenceOf(
  usable: Panel,
  estimator: Estimator,
  { minCoverage, fromPrices, share, gamma, normalize, maxFactors }: z.output<typeof diagnoseOptions>,
  warn: (warning: Warning) => void,
): FactorEvidence {
  const { withGaps, excluded } = eligibleSample(usable, { minCoverage, fromPrices });
  const { fit: model } = namingExclusions(withGaps.columns, usable.columns, () =>
    fitWithGaps(withGaps, (filled) => estimator.fit(filled)),
  );
  const varianceSignal = varianceSignalOf(withGaps, model);

  const returns = filledForSpectrum(withGaps);
  const values = spectrum(returns, { gamma, normalize, count: maxFactors + 1 });
  const ratios = values.subarray(1).map((next, index) => values[index] / next);
  const steepest = ratios.indexOf(Math.max(...ratios)) + 1;
  const counts = countFactors(returns, { maxFactors, normalize, share });
  const scree = screeOf(returns, { normalize, count: maxFactors });
  const gammas = scree.map((each) => each.gamma);
  // Too low a rank for this count is no fault of the sample, so it raises no warning.
  const onatski = ifDefined(
    "no-onatski",
    () => undefined,
    () => {
      const [count, ...others] = onatskiCounts(returns, [gamma, ...gammas], { normalize, maxFactors });
      return { count, byGamma: others.map(({ factors }, place) => ({ gamma: gammas[place], factors })) };
    },
  );
  const named: [name: string, label: string, count: FactorCount][] = [
    ["eigenvalueRatio", "the eigenvalue ratio", { factors: steepest, atLimit: steepest === maxFactors }],
    ["baiNg.ic1", "Bai-Ng IC1", counts.baiNg1],
    ["baiNg.ic2", "Bai-Ng IC2", counts.baiNg2],
    ["baiNg.ic3", "Bai-Ng IC3", counts.baiNg3],
    ["marchenkoPastur", "Marchenko-Pastur", counts.marchenkoPastur],
    ["shareOfVariance", `${share} of variance`, counts.shareOfVariance],
  ];
  if (onatski) named.push(["onatski", "Onatski", onatski.count]);
  const labelsOf = (some: typeof named) => some.map(([, label]) => label).join(", ");
  const limited = named.filter(([, , { atLimit }]) => atLimit);
  const empty = named.filter(([, , { factors }]) => factors === 0);
  if (limited.length > 0) {
    const message = `Stopped at the upper limit, which maxFactors and the number of assets set: ${labelsOf(limited)}.`;
    warn({ code: "factor-limit", message });
  }
  if (empty.length > 0) warn({ code: "no-factors", message: `No factor is found by ${labelsOf(empty)}.` });
  model.warnings.forEach(warn);

  return {
    periods: returns.rows,
    assets: returns.assets,
    gamma,
    spectrum: values.slice(0, maxFactors),
    eigenvalueRatio: { factors: steepest, ratios },
    varianceSignal,
    baiNg: { ic1: counts.baiNg1.factors, ic2: counts.baiNg2.factors, ic3: counts.baiNg3.factors },
    marchenkoPastur: counts.marchenkoPastur.factors,
    onatski: onatski && { factors: onatski.count.factors, byGamma: onatski.byGamma },
    shareOfVariance: { share, factors: counts.shareOfVariance.factors },
    atLimit: limited.map(([name]) => name),
    scree,
    excluded,
  };
}

function varianceSignalOf(returns: Panel, { factors, loadings }: FactorModel): Float64Array {
  const systematic = multiply(factors, transpose(loadings));
  const { values } = topEigenOfGram(systematic, factors.columns, { shift: scale(columnMeans(systematic), -1) });
  const noise = meanSquares({
    ...returns,
    values: returns.values.map((value, cell) => value - systematic.values[cell]),
  });
  if (noise <= 1e-16 * meanSquares(returns)) {
    throw new InputError(
      `factors is ${factors.columns}, which explains all the variance and leaves no noise to compare with. Lower factors.`,
      { options: ["factors"] },
    );
  }
  return scale(values, 1 / noise);
}

/** The mean, over assets, of the sum of squares that each would have without its gaps. */
function meanSquares(matrix: Matrix): number {
  const { sumsOfSquares, counts } = ownMoments(matrix);
  const inFull = sumsOfSquares.map((squares, asset) => squares * ((matrix.rows - 1) / (counts[asset] - 1)));
  return inFull.reduce((sum, squares) => sum + squares, 0) / matrix.columns;
}
