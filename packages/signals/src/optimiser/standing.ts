import { precisions, toleranceOf, type Point } from "./dual.js";
import type { Book, Breach, LimitName, Limits } from "./problem.js";
import type { StandardForm } from "./standard-form.js";

/** Where the solved book stands against each limit. */
export function standing(
  limits: Limits,
  form: StandardForm,
  point: Point,
  volatility: number,
): Pick<Book, "binding" | "unmet" | "shadowPrices"> {
  const { onPosition, onTrade, excess } = standingByAsset(limits, form, point.weights);
  const binding: LimitName[] = [];
  const unmet: Breach[] = [];
  if (excess > 0) unmet.push({ limit: "position", excess });
  else if (onPosition) binding.push("position");
  if (onTrade) binding.push("trade");

  const shadowPrices = new Map<LimitName, number>();
  form.constraints.forEach(({ name, kind, level, sign }, index) => {
    const place = form.betas.columns + index;
    const [price, room] = [point.prices[place], point.gradient[place]];
    if (room < -toleranceOf(form, point, place, precisions.accepted)) {
      unmet.push({ limit: name, excess: kind === "variance" ? volatility - Math.sqrt(2 * level) : -room });
    } else if (price > 0) shadowPrices.set(name, (shadowPrices.get(name) ?? 0) + sign * price);
  });
  return { binding: [...binding, ...shadowPrices.keys()], unmet, shadowPrices };
}

function standingByAsset(
  { minWeights, maxWeights }: Limits,
  { held, lower, upper }: StandardForm,
  weights: Float64Array,
) {
  let [onPosition, onTrade, excess] = [false, false, 0];
  for (let asset = 0; asset < weights.length; asset++) {
    const weight = weights[asset];
    if (weight !== lower[asset] && weight !== upper[asset]) continue;
    const past = Math.max(minWeights ? minWeights[asset] - weight : -1, maxWeights ? weight - maxWeights[asset] : -1);
    excess = Math.max(excess, past);
    if (past === 0) onPosition ||= lower[asset] < upper[asset] || weight !== held[asset];
    else onTrade ||= weight !== held[asset];
  }
  return { onPosition, onTrade, excess };
}
