import { dot, multiplyTransposedVector, multiplyVector } from "@eigenfolio/linalg";
import type { DatedRisk } from "./dated-risk.js";

/** The risk of what the account really holds after trading, at the betas of that date's residual window. */
export interface Exposure<Value> {
  /** The annualised volatility of equity that comes from the model's factors. */
  readonly factorVolatility: Value;
  /** The factors' share of the book's variance. */
  readonly factorShare: Value;
  /** Equity's beta on the benchmark or, without one, on the equal-weighted universe. */
  readonly marketBeta: Value;
  /** The gross value of holdings that have no price, over equity. */
  readonly frozenValue: Value;
  /** Their part of `marketBeta`, at each one's last known beta. */
  readonly frozenBeta: Value;
}

/** Measures the exposure of an account that holds `names`. Call `step` after the account's, with the same returns. */
export function createExposureLog(
  account: { readonly holdings: Float64Array; equity(): number },
  names: readonly string[],
  periodsPerYear: number,
) {
  const { holdings } = account;
  const lastBetas = new Float64Array(names.length);
  const log: Exposure<number>[] = [];
  let held = new Float64Array(0);

  function variancesOf({ refit, exposures, residualVariances, factorCovariance, instruments }: DatedRisk) {
    const { columns, status } = refit.universe;
    if (held.length !== columns.length) held = new Float64Array(columns.length);
    let residual = 0;
    for (let asset = 0; asset < columns.length; asset++) {
      held[asset] = holdings[columns[asset]];
      residual += held[asset] * held[asset] * residualVariances[asset];
    }
    const betas = multiplyTransposedVector(exposures, held);
    for (const [column, instrument] of new Map(instruments.map((each) => [names.indexOf(each.name), each]))) {
      if (status[column] !== 0)
        instrument.exposures.forEach((beta, factor) => (betas[factor] += holdings[column] * beta));
    }
    return { residual, factor: Math.max(0, dot(betas, multiplyVector(factorCovariance, betas))) };
  }

  function step(scored: DatedRisk, returns: Float64Array): void {
    const { columns } = scored.refit.universe;
    const { marketBetas } = scored;
    for (const { name, marketBeta } of scored.instruments) lastBetas[names.indexOf(name)] = marketBeta;
    for (let asset = 0; asset < columns.length; asset++) {
      if (!Number.isNaN(returns[columns[asset]])) lastBetas[columns[asset]] = marketBetas[asset];
    }
    let beta = 0;
    let frozenValue = 0;
    let frozenBeta = 0;
    for (let column = 0; column < holdings.length; column++) {
      beta += holdings[column] * lastBetas[column];
      if (!Number.isNaN(returns[column])) continue;
      frozenValue += Math.abs(holdings[column]);
      frozenBeta += holdings[column] * lastBetas[column];
    }
    const { factor, residual } = variancesOf(scored);
    // A ruined account holds nothing, so any divisor gives its zeros.
    const equity = account.equity() || 1;
    log.push({
      factorVolatility: Math.sqrt(factor * periodsPerYear) / equity,
      factorShare: factor > 0 ? factor / (factor + residual) : 0,
      marketBeta: beta / equity,
      frozenValue: frozenValue / equity,
      frozenBeta: frozenBeta / equity,
    });
  }

  /** Each figure's series, as `reduce` leaves it. */
  function result<Value>(reduce: (series: Float64Array) => Value): Exposure<Value> {
    const of = (figure: keyof Exposure<number>) => reduce(new Float64Array(log.map((each) => each[figure])));
    return {
      factorVolatility: of("factorVolatility"),
      factorShare: of("factorShare"),
      marketBeta: of("marketBeta"),
      frozenValue: of("frozenValue"),
      frozenBeta: of("frozenBeta"),
    };
  }

  return { step, result };
}
