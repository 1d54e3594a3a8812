import { InputError } from "@eigenfolio/core";
import { firstNonFinite } from "@eigenfolio/linalg";
import type { BookProblem } from "./problem.js";

const finite = Number.MAX_VALUE;

/** Refuses a problem whose sizes disagree or whose numbers make no sense, since its answer could still look right. */
export function checkProblem(problem: BookProblem): void {
  const { betas, riskAversion = 1, limits = {} } = problem;
  const byAsset = (name: string, values: Float64Array | undefined, least: number, most: number, rule: string) => {
    if (!values) return;
    if (values.length !== betas.rows) refuse(`The length of ${name}`, values.length, `${betas.rows}, one an asset`);
    const asset = firstOutside(values, least, most);
    if (asset >= 0) refuse(`${name}[${asset}]`, values[asset], rule);
  };
  byAsset("gains", problem.gains, -finite, finite, "finite");
  byAsset("held", problem.held, -finite, finite, "finite");
  byAsset("residualVariances", problem.residualVariances, 0, finite, "finite and at least 0");
  byAsset("costs", problem.costs, 0, Infinity, "at least 0");
  byAsset("impacts", problem.impacts, 0, Infinity, "at least 0");
  byAsset("minWeights", limits.minWeights, -Infinity, finite, "finite or -Infinity");
  byAsset("maxWeights", limits.maxWeights, -finite, Infinity, "finite or Infinity");
  byAsset("maxTrades", limits.maxTrades, 0, Infinity, "at least 0");

  const badBeta = firstNonFinite(betas.values);
  if (badBeta >= 0) refuse(`A beta of asset ${Math.floor(badBeta / betas.columns)}`, betas.values[badBeta], "finite");
  if (!(riskAversion > 0 && riskAversion <= finite)) refuse("riskAversion", riskAversion, "finite and above 0");

  const { minWeights, maxWeights, gross = 0, volatility = 1, net = {}, groups = [] } = limits;
  if (!(gross >= 0)) refuse("The gross limit", gross, "at least 0");
  if (!(volatility > 0)) refuse("The volatility limit", volatility, "above 0");
  if (minWeights && maxWeights) checkOrder(minWeights, maxWeights);
  for (const { name, members, min = -Infinity, max = Infinity } of [
    { ...net, name: "the book", members: [] },
    ...groups,
  ]) {
    if (!(max >= -finite)) refuse(`The greatest net exposure of ${name}`, max, "finite or Infinity");
    if (!(min <= Math.min(max, finite))) refuse(`The least net exposure of ${name}`, min, `finite and at most ${max}`);
    const stranger = members.find((asset) => !Number.isInteger(asset) || asset < 0 || asset >= betas.rows);
    if (stranger !== undefined) refuse(`A member of ${name}`, stranger, `an index under ${betas.rows}`);
  }
}

function checkOrder(minWeights: Float64Array, maxWeights: Float64Array): void {
  for (let asset = 0; asset < minWeights.length; asset++) {
    if (minWeights[asset] <= maxWeights[asset]) continue;
    refuse(`minWeights[${asset}]`, minWeights[asset], `at most its maximum of ${maxWeights[asset]}`);
  }
}

function firstOutside(values: Float64Array, least: number, most: number): number {
  for (let at = 0; at < values.length; at++) if (!(values[at] >= least && values[at] <= most)) return at;
  return -1;
}

function refuse(what: string, value: number, rule: string): never {
  throw new InputError(`${what} is ${value}, but the optimiser needs it to be ${rule}.`);
}
