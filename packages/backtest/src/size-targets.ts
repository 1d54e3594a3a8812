import type { BacktestSettings } from "./options.js";

/** The options that turn weights into shares of equity. */
export type Sizing = Pick<BacktestSettings, "positionSize" | "maxLeverage" | "maxPosition">;

/**
 * Signed shares of equity: weights × `positionSize`, cut to `maxPosition`, then scaled down to `maxLeverage`.
 * The entries at the places in `instruments` hedge the whole book, so the limit per name does not apply to them.
 */
export function sizeTargets(
  weights: Float64Array,
  { positionSize, maxLeverage, maxPosition = Infinity }: Sizing,
  instruments: readonly number[] = [],
  targets: Float64Array = new Float64Array(weights.length),
): Float64Array {
  let gross = 0;
  for (let asset = 0; asset < weights.length; asset++) {
    let target = positionSize * weights[asset];
    if (Math.abs(target) > maxPosition && !instruments.includes(asset)) target = Math.sign(target) * maxPosition;
    targets[asset] = target;
    gross += Math.abs(target);
  }
  const excess = gross / maxLeverage;
  if (excess > 1) for (let asset = 0; asset < targets.length; asset++) targets[asset] /= excess;
  return targets;
}
