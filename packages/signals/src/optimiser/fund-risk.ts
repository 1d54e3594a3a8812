import { indicesOf, InputError, median, standardBetas } from "@eigenfolio/core/host";
import type { Fund, HedgeToday, RiskModel } from "@eigenfolio/core";
import { rowOf, zeros, zeroVector, type Matrix } from "@eigenfolio/linalg";

/** As much of a hedge's day as the optimiser reads. */
export type FundToday = Pick<
  HedgeToday,
  | "assets"
  | "instruments"
  | "exposures"
  | "instrumentExposures"
  | "residualVariances"
  | "factorCovariance"
  | "residualWindow"
  | "fund"
>;

/** Today's fund, for a hedge that cannot do without it. */
export function fundOf({ fund }: Pick<HedgeToday, "fund">): Fund {
  if (fund) return fund;
  throw new InputError(
    "It needs today.fund, which a hedge does not get if it, or one around it, declares ignoresCosts.",
  );
}

/** As shares of the median residual variance: the least that an asset is believed to have, and an instrument. */
const [leastVariance, instrumentVariance] = [1 / 4, 1 / 100];

/** A residual variance for each of the fund's names, floored so that a stale price is no free hedge, and their median. */
export function believedVariances(today: FundToday): { variances: Float64Array; typical: number } {
  const { residualVariances: given, instruments } = today;
  const { names } = fundOf(today);
  const variances = zeroVector(names.length).fill(NaN);
  for (let asset = 0; asset < given.length; asset++) variances[asset] = given[asset] || NaN;
  const typical = median(variances) || 0;
  variances.fill(typical);
  for (let asset = 0; asset < given.length; asset++) variances[asset] = Math.max(given[asset], leastVariance * typical);
  for (const place of indicesOf(instruments, names)) {
    variances[place] = Math.max(given.at(place) ?? 0, instrumentVariance * typical);
  }
  return { variances, typical };
}

/**
 * What an asset's residual variance in the window is multiplied by to give that of the next period. Its k betas were
 * fitted to the window, which hid some variance there, and their errors add some afterwards.
 */
export function varianceInflation({ exposures, residualWindow: periods }: FundToday, asset: number): number {
  let fitted = 0;
  for (let at = asset * exposures.columns, end = at + exposures.columns; at < end; at++)
    if (exposures.values[at]) fitted++;
  const spare = Math.max(1, periods - fitted - 2);
  return ((periods - 1) / (spare + 1)) * ((periods - 2) / spare);
}

/** Betas with rows of zeros added for the names beyond them. If there are none, it is the same matrix. */
export function withRows(betas: Matrix, rows: number): Matrix {
  if (betas.rows === rows) return betas;
  const longer = zeros(rows, betas.columns);
  longer.values.set(betas.values);
  return longer;
}

/** The risk of each of the fund's names over the next period, from the residual window, but for any `deviations` that are known. */
export function fundRisk(today: FundToday, deviations?: Float64Array): RiskModel {
  const { assets, instruments, exposures, instrumentExposures, factorCovariance } = today;
  const { names } = fundOf(today);
  const betas = withRows(exposures, names.length);
  indicesOf(instruments, names).forEach((place, instrument) => {
    if (place >= assets.length) rowOf(betas, place).set(rowOf(instrumentExposures, instrument));
  });
  const residualVariances = variancesOf(today, names.length, assets.length, deviations);
  return { betas: standardBetas(betas, factorCovariance), residualVariances };
}

function variancesOf(today: FundToday, names: number, assets: number, deviations?: Float64Array): Float64Array {
  const variances = zeroVector(names);
  let believed: Float64Array | undefined;
  for (let place = 0; place < names; place++) {
    const isAsset = place < assets;
    const known = isAsset && deviations?.[place];
    if (known) variances[place] = known * known;
    else
      variances[place] =
        (believed ??= believedVariances(today).variances)[place] * (isAsset ? varianceInflation(today, place) : 1);
  }
  return variances;
}
