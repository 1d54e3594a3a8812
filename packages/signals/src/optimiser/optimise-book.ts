import { indicesOf, InputError, type Book, type Fund, type Placement, type RiskModel } from "@eigenfolio/core/host";
import { copyOf, scale, zeroVector } from "@eigenfolio/linalg";
import { bestBook } from "./best-book.js";
import { fundOf, fundRisk, withRows, type FundToday } from "./fund-risk.js";
import { clamp } from "./standard-form.js";

/**
 * The choice of shares of equity w that maximise gains·w − ½·riskAversion·wᵀΣw − costMultiple·costs. Its lists follow
 * `today.fund.names`, and may stop after today's assets, which come first there.
 */
export interface Objective {
  readonly gains: Float64Array;
  /** By default, today's betas and residual variances. */
  readonly risk?: RiskModel;
  /** The default is 1. */
  readonly riskAversion?: number;
  /** How many times a trade's cost and impact are counted: 2 for a round trip. The default is 1. */
  readonly costMultiple?: number;
  /** The most that is counted for trading a unit of each name, impact aside. */
  readonly maxCosts?: Float64Array;
  /** The instruments that it may hold. Anything else outside the universe is closed as fast as it can be. */
  readonly instruments?: readonly string[];
}

/** The best book from the real holdings, at the run's costs and within all its limits. A hedge returns it as it is. */
export function optimiseBook(today: FundToday, objective: Objective): Book & { readonly placement: Placement } {
  const fund = fundOf(today);
  const { names, positionSize } = fund;
  const { risk = fundRisk(today), riskAversion, costMultiple = 1, maxCosts, instruments = [] } = objective;
  const count = today.assets.length;
  if (Math.min(objective.gains.length, risk.betas.rows, risk.residualVariances.length) < count) {
    throw new InputError(`The objective's gains and risk must cover each of today's ${count} assets.`);
  }
  const padded = (values: Float64Array) => withRows({ rows: values.length, columns: 1, values }, names.length).values;
  const { held, maxTrades } = afterClosing(fund, count, instruments);
  const {
    weights: targets,
    binding,
    unmet,
  } = bestBook({
    betas: withRows(risk.betas, names.length),
    residualVariances: padded(risk.residualVariances),
    gains: padded(objective.gains),
    riskAversion,
    held,
    costs: countedCosts(fund.costBps, costMultiple, maxCosts),
    impacts: scale(fund.impacts, costMultiple),
    limits: { ...fund.limits, minWeights: scale(fund.maxPositions, -1), maxWeights: fund.maxPositions, maxTrades },
  });
  const outside = [...indicesOf(instruments, names)].filter((place) => place >= count);
  return {
    weights: inUnits(targets, count, positionSize),
    instrumentWeights: new Map(outside.map((place) => [names[place], targets[place] / positionSize])),
    placement: { targets, binding, unmet },
  };
}

/** The holdings and the trades that remain, once each name past the first `count` is closed, but for the `instruments`. */
function afterClosing({ names, holdings, maxTrades: reach }: Fund, count: number, instruments: readonly string[]) {
  const [held, maxTrades] = [copyOf(holdings), copyOf(reach)];
  for (let place = count; place < held.length; place++) {
    if (instruments.includes(names[place])) continue;
    held[place] = clamp(0, held[place] - reach[place], held[place] + reach[place]);
    maxTrades[place] = 0;
  }
  return { held, maxTrades };
}

function countedCosts(costBps: Float64Array, costMultiple: number, maxCosts?: Float64Array): Float64Array {
  const costs = zeroVector(costBps.length);
  for (let place = 0; place < costs.length; place++) {
    costs[place] = Math.min((costMultiple * costBps[place]) / 1e4, maxCosts?.[place] ?? Infinity);
  }
  return costs;
}

function inUnits(shares: Float64Array, count: number, positionSize: number): Float64Array {
  const weights = zeroVector(count);
  for (let asset = 0; asset < count; asset++) weights[asset] = shares[asset] / positionSize;
  return weights;
}
