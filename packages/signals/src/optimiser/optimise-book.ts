import { indicesOf, InputError, type Book, type Placement, type RiskModel } from "@eigenfolio/core/host";
import { copyOf, zeroVector } from "@eigenfolio/linalg";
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
  const { names, positionSize, holdings, costBps, maxPositions, maxTrades: reach, limits, ...fund } = fundOf(today);
  const { risk = fundRisk(today), riskAversion, costMultiple = 1, maxCosts, instruments = [] } = objective;
  const count = today.assets.length;
  if (Math.min(objective.gains.length, risk.betas.rows, risk.residualVariances.length) < count) {
    throw new InputError(`The objective's gains and risk must cover each of today's ${count} assets.`);
  }
  const padded = (values: Float64Array) => withRows({ rows: values.length, columns: 1, values }, names.length).values;
  const [held, maxTrades, maxWeights] = [copyOf(holdings), copyOf(reach), maxPositions];
  const [minWeights, costs, impacts] = [0, 1, 2].map(() => zeroVector(names.length));
  for (let place = 0; place < names.length; place++) {
    if (place >= count && !instruments.includes(names[place])) {
      held[place] = clamp(0, held[place] - reach[place], held[place] + reach[place]);
      maxTrades[place] = 0;
    }
    minWeights[place] = -maxWeights[place];
    costs[place] = Math.min((costMultiple * costBps[place]) / 1e4, maxCosts?.[place] ?? Infinity);
    impacts[place] = costMultiple * fund.impacts[place];
  }
  const { weights: targets, ...standing } = bestBook({
    betas: withRows(risk.betas, names.length),
    residualVariances: padded(risk.residualVariances),
    gains: padded(objective.gains),
    riskAversion,
    held,
    costs,
    impacts,
    limits: { ...limits, minWeights, maxWeights, maxTrades },
  });
  const outside = [...indicesOf(instruments, names)].filter((place) => place >= count);
  const weights = zeroVector(count);
  for (let asset = 0; asset < count; asset++) weights[asset] = targets[asset] / positionSize;
  return {
    weights,
    instrumentWeights: new Map(outside.map((place) => [names[place], targets[place] / positionSize])),
    placement: { targets, binding: standing.binding, unmet: standing.unmet },
  };
}
