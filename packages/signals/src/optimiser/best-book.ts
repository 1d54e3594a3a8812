import { InputError } from "@eigenfolio/core";
import { transient, withResident, zeroVector } from "@eigenfolio/linalg";
import { checkProblem } from "./check-problem.js";
import type { Point } from "./dual.js";
import { minimiseDual } from "./minimise-dual.js";
import type { Book, BookProblem, LimitName, Limits } from "./problem.js";
import { volatilityOf } from "./risk.js";
import { clamp, standardForm, type StandardForm } from "./standard-form.js";
import { standing } from "./standing.js";

/**
 * The book with the most gain less risk and costs, within the limits. Given a price for each factor and each limit,
 * every weight has a closed form, so Newton's method has only those few prices to find.
 *
 * Where frozen holdings or caps on trades put limits out of today's reach, the book gets as near as it can and lists
 * them as `unmet`. Limits that no book could meet together are an `InputError` that names them.
 */
export function bestBook(problem: BookProblem): Book {
  checkProblem(problem);
  return transient(() => {
    const book = solve(problem);
    if (book.unmet.length > 0) refuseContradictions(problem);
    return book;
  });
}

function solve(problem: BookProblem): Book {
  return withResident(problem.betas, (betas) => {
    const form = standardForm({ ...problem, betas });
    const { point, steps } = minimiseDual(form);
    const weights = withoutDust(form, point);
    const volatility = volatilityOf({ betas, residualVariances: form.variances }, weights);
    refuseRisklessGain(problem, form, point, volatility);
    return { weights, volatility, steps, ...standing(problem.limits ?? {}, form, point, volatility) };
  });
}

/** Without costs there is no band, and rounding alone would leave a trade or a position in every asset. */
function withoutDust({ held, lower, upper }: StandardForm, point: Point): Float64Array {
  const weights = point.weights.slice();
  const dust = 1e-11 * point.gross;
  for (let asset = 0; asset < weights.length; asset++) {
    const weight = weights[asset];
    const trade = Math.abs(weight - held[asset]);
    if (!isBetweenZeroAnd(dust, trade) && !isBetweenZeroAnd(dust, Math.abs(weight))) continue;
    if (weight === lower[asset] || weight === upper[asset]) continue;
    weights[asset] = clamp(trade <= dust ? held[asset] : 0, lower[asset], upper[asset]);
  }
  return weights;
}

/** One test that nearly always fails is far quicker than two, of which one passes at random. */
function isBetweenZeroAnd(limit: number, size: number): boolean {
  return size * (limit - size) > 0;
}

/** A gain with no risk and no limit has no best size. Only the floor under residual variances would be setting one. */
function refuseRisklessGain(problem: BookProblem, form: StandardForm, point: Point, volatility: number): void {
  const { gains, held, variances, constraints } = form;
  if (constraints.some(({ kind }) => kind === "gross")) return;
  for (let asset = 0; asset < held.length; asset++) {
    const floor = variances[asset] - problem.residualVariances[asset];
    if (floor === 0 || point.responses[asset] === 0) continue;
    const weight = point.weights[asset];
    const sought = gains[asset] * weight > 0 && Math.abs(weight) > 2 * Math.abs(held[asset]);
    const stoppedByFloor = point.aversion * floor * Math.abs(weight) > 0.01 * Math.abs(gains[asset]);
    const riskless = floor * weight * weight > (0.1 * volatility * volatility) / held.length;
    if (!(sought && stoppedByFloor && riskless)) continue;
    throw new InputError(
      `Asset ${asset} offers a gain at no risk, so it has no best size. Limit its position or the gross exposure.`,
    );
  }
}

/** Throws if the limits fail even with every trade allowed, naming a set of them from which none can be spared. */
function refuseContradictions({ betas, residualVariances, limits = {} }: BookProblem): void {
  const none = zeroVector(betas.rows);
  const fail = (kept: Limits) =>
    solve({ betas, residualVariances, gains: none, held: none, limits: kept }).unmet.length > 0;
  let culprits: Limits = { ...limits, maxTrades: undefined };
  if (!fail(culprits)) return;

  const names: LimitName[] = [];
  const spare = (name: LimitName, change: Limits) => {
    if (fail({ ...culprits, ...change })) culprits = { ...culprits, ...change };
    else names.push(name);
  };
  spare("volatility", { volatility: undefined });
  spare("position", { minWeights: undefined, maxWeights: undefined });
  spare("gross", { gross: undefined });
  spare("net", { net: undefined });
  for (const group of limits.groups ?? []) {
    spare(`net of ${group.name}`, { groups: culprits.groups?.filter((other) => other !== group) });
  }
  throw new InputError(`No book can meet these limits together: ${names.join(", ")}. Loosen one of them.`);
}
