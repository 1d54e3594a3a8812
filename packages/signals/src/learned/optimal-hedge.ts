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
      const variances = risk.residualVariances;
      const gains = zeroVector(positions.length);
      let squares = 0;
      for (let asset = 0; asset < positions.length; asset++) {
        if (!tradable[asset] || positions[asset] === 0 || variances[asset] === 0) continue;
        gains[asset] = positions[asset] / 1e4;
        squares += gains[asset] ** 2 / variances[asset];
      }
      squares /= (forecast?.confidence || 1) ** 2;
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
