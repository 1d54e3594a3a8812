import type { Executor, Panel } from "@eigenfolio/core";
import { eigenportfolios, rpPca } from "@eigenfolio/estimators";
import { columnMoments } from "@eigenfolio/linalg";
import { maxSharpe } from "@eigenfolio/metrics";
import { statArb } from "@eigenfolio/pipeline";
import { walkForward } from "@eigenfolio/windowing";

/** One of the baseline's jobs, through the public API. It gives the figure that both sides must agree on. */
export type Job = (returns: Panel, factors: number, executor?: Executor) => number | Promise<number>;

const fitSharpe: Job = (returns, factors, executor) => maxSharpe(rpPca({ factors }).fit(returns, { executor }).factors);

const rollingSharpe: Job = async (returns, factors, executor) => {
  const walk = await walkForward(returns, { estimator: rpPca({ factors }), executor });
  const { length } = walk.portfolioReturns;
  const { means, sumsOfSquares } = columnMoments({ rows: length, columns: 1, values: walk.portfolioReturns });
  return means[0] / Math.sqrt(sumsOfSquares[0] / (length - 1));
};

const grossWeight =
  (refresh: number): Job =>
  async (returns, factors, executor) => {
    const { weights } = await statArb(returns, { estimator: eigenportfolios({ factors }), refresh, executor });
    let total = 0;
    for (let index = 0; index < weights.values.length; index++) total += Math.abs(weights.values[index]);
    return total / weights.rows;
  };

/** The baseline's workloads by name, each with the ratio to its tuned time that we aim for. */
export const workloads = new Map<string, { job: Job; target: number }>([
  ["fit", { job: fitSharpe, target: 2 }],
  ["fit-large", { job: fitSharpe, target: 2 }],
  ["rolling-small", { job: rollingSharpe, target: 5 }],
  ["rolling", { job: rollingSharpe, target: 4 }],
  ["stat-arb-small", { job: grossWeight(1), target: 3 }],
  ["stat-arb", { job: grossWeight(1), target: 2.5 }],
  ["stat-arb-refresh-60", { job: grossWeight(60), target: 3 }],
  ["stat-arb-wide", { job: grossWeight(1), target: 2 }],
]);
