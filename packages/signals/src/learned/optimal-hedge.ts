import { defineHedge, z, type State } from "@eigenfolio/core";
import { transient, zeroVector } from "@eigenfolio/linalg";
import { fundOf, fundRisk } from "../optimiser/fund-risk.js";
import { optimiseBook } from "../optimiser/optimise-book.js";

const options = z
  .object({})
  .describe("Takes the rule's positions as forecasts in basis points, and holds the most gain less risk and costs");

/** Without a target: the volatility a year that forecasts of the usual strength would get, if sure and free to trade. */
const aimedVolatility = 0.07;
/** Today's share in the usual strength. */
const newsShare = 0.05;

/**
 * Maximises the forecast gain, less risk, less the cost of a round trip. The aversion to risk follows the forecasts'
 * usual strength before their confidence, which it would otherwise undo. Its state is that strength.
 */
export const optimalHedge = defineHedge(
  "optimal",
  options,
  (state: State<number>, today) =>
    transient(() => {
      const { positions, forecast, tradable, model, periodsPerYear } = today;
      const risk = fundRisk(today, today.diagnostics.deviation);
      const gains = gainsOf(positions, tradable, risk.residualVariances);
      const squares = strengthOf(gains, risk.residualVariances) / (forecast?.confidence || 1) ** 2;
      const strength = (1 - newsShare) * (state.get("strength") || squares) + newsShare * squares;
      state.set("strength", strength);
      const { volatility = aimedVolatility / Math.sqrt(periodsPerYear) } = fundOf(today).limits;
      return optimiseBook(today, {
        gains,
        risk,
        riskAversion: Math.sqrt(strength) / volatility || 1,
        costMultiple: 2,
        instruments: model.weights ? [] : model.factorNames,
      });
    }),
  import.meta.url,
  { needs: {}, readOnly: true, version: 1 },
);

/** The forecasts as returns, for the assets that can be traded and have some risk. */
function gainsOf(positions: Float64Array, tradable: Uint8Array, variances: Float64Array): Float64Array {
  const gains = zeroVector(positions.length);
  for (let asset = 0; asset < gains.length; asset++) {
    if (tradable[asset] && variances[asset] !== 0) gains[asset] = positions[asset] / 1e4;
  }
  return gains;
}

/** The squared Sharpe ratio that the gains would give if they were sure and free to trade. */
function strengthOf(gains: Float64Array, variances: Float64Array): number {
  let squares = 0;
  for (let asset = 0; asset < gains.length; asset++)
    if (gains[asset] !== 0) squares += gains[asset] ** 2 / variances[asset];
  return squares;
}
