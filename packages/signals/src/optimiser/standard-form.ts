import { copyOf, zeroVector, type Matrix } from "@eigenfolio/linalg";
import type { BookProblem, LimitName, Limits, NetRange } from "./problem.js";
import { flooredRisk } from "./risk.js";

/** A limit that ties assets together, as use(w) ≤ level. The use is sign·Σw over the members, Σ|w|, or ½wᵀΣw. */
export interface Constraint {
  readonly name: LimitName;
  readonly kind: "net" | "gross" | "variance";
  readonly level: number;
  readonly sign: number;
  readonly members: readonly number[];
  /** The index of the constraint at the other end of the same range, if there is one. */
  readonly opposite?: number;
}

/** A `BookProblem` with its defaults filled in, one range for each weight, and a list of one-sided constraints. */
export interface StandardForm {
  readonly betas: Matrix;
  readonly variances: Float64Array;
  readonly largestDeviation: number;
  readonly riskAversion: number;
  readonly gains: Float64Array;
  readonly held: Float64Array;
  /** Both are zero for an asset that is frozen. */
  readonly costs: Float64Array;
  readonly impacts: Float64Array;
  /** The weights that today's trades can reach, as far inside the position limits as they can be. */
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  readonly constraints: readonly Constraint[];
}

/** The nearest number to `value` from `least` to `most`. */
export function clamp(value: number, least: number, most: number): number {
  return value < least ? least : value > most ? most : value;
}

/** Restates a problem for the solver. */
export function standardForm(problem: BookProblem): StandardForm {
  const { betas, gains, held, riskAversion = 1, limits = {} } = problem;
  const { variances, largestDeviation } = flooredRisk(problem);
  const own = (given?: Float64Array) => (given ? copyOf(given) : zeroVector(held.length));
  const form = {
    betas,
    variances,
    largestDeviation,
    riskAversion,
    gains,
    held,
    costs: own(problem.costs),
    impacts: own(problem.impacts),
    lower: own(),
    upper: own(),
    constraints: constraintsOf(limits, held.length),
  };
  settleAssets(form, limits);
  return form;
}

/** Fills in each asset's bounds, and brings its costs and variance within what the solver takes. */
function settleAssets(form: StandardForm, { minWeights, maxWeights, maxTrades }: Limits): void {
  const { variances, riskAversion, gains, held, costs, impacts, lower, upper } = form;
  for (let asset = 0; asset < held.length; asset++) {
    const reach = costs[asset] + impacts[asset] === Infinity ? 0 : maxTrades ? maxTrades[asset] : Infinity;
    lower[asset] = clamp(minWeights ? minWeights[asset] : -Infinity, held[asset] - reach, held[asset] + reach);
    upper[asset] = clamp(maxWeights ? maxWeights[asset] : Infinity, held[asset] - reach, held[asset] + reach);
    // If risk were nothing beside the gain and the cost, their last digit would move a weight from bound to bound.
    const leastVariance = (1e-7 * (Math.abs(gains[asset]) + costs[asset])) / riskAversion;
    if (reach === 0) costs[asset] = impacts[asset] = 0;
    else if (variances[asset] < leastVariance) variances[asset] = leastVariance;
  }
}

function constraintsOf({ net, groups = [], gross = Infinity, volatility = Infinity }: Limits, assets: number) {
  const constraints: Constraint[] = [];
  const addCap = (name: LimitName, kind: Constraint["kind"], level: number) => {
    if (level < Infinity) constraints.push({ name, kind, level, sign: 1, members: [] });
  };
  const addRange = (name: LimitName, { min = -Infinity, max = Infinity }: NetRange, members: readonly number[]) => {
    const [first, closed] = [constraints.length, max - min < Infinity];
    const addEnd = (sign: number, level: number, other: number) => {
      if (level < Infinity)
        constraints.push({ name, kind: "net", level, sign, members, opposite: closed ? other : undefined });
    };
    addEnd(1, max, first + 1);
    addEnd(-1, -min, first);
  };
  addCap("gross", "gross", gross);
  if (net) addRange("net", net, [...new Array<undefined>(assets).keys()]);
  for (const group of groups) addRange(`net of ${group.name}`, group, group.members);
  addCap("volatility", "variance", volatility ** 2 / 2);
  return constraints;
}
