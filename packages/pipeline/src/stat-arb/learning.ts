import { InputError, type Forecast, type Panel } from "@eigenfolio/core";
import { addScaled, rowOf, transient, zeros } from "@eigenfolio/linalg";
import { informationCoefficient, meanOverDates, type MeanOverDates } from "@eigenfolio/metrics";
import type { Decided } from "./trader.js";

/** What a rule that forecasts has learned by each date, and how good its forecasts were. */
export interface Learning {
  /** Dates × features: the coefficients behind each date's forecast, which rest on earlier returns alone. */
  readonly coefficients: Panel;
  /** Their standard errors. */
  readonly errors: Panel;
  /** For each of those dates, the chance that the forecasts are more than noise. */
  readonly confidence: Float64Array;
  /** The correlation across assets of a forecast with the residual of the one period that is `horizon` later. */
  readonly accuracy: readonly ({ readonly horizon: number } & MeanOverDates)[];
}

const horizons = [1, 2, 3, 5, 10, 20];

/** Follows a rule's forecasts. Each step takes a date's returns and their explained part, once the rule has decided. */
export function createLearningLog() {
  const dates: string[] = [];
  const forecasts: Forecast[] = [];
  const correlations = horizons.map((): number[] => []);
  /** As scores, where high is dear, with the latest first. */
  const recent: Float64Array[] = [];

  function judge(returns: Float64Array, explained: Float64Array): void {
    const residuals = addScaled(returns, -1, explained);
    for (let place = 0; place < horizons.length && horizons[place] <= recent.length; place++) {
      const correlation = informationCoefficient(recent[horizons[place] - 1], residuals);
      if (correlation !== null) correlations[place].push(correlation);
    }
  }

  function panelOf(figure: "coefficients" | "errors"): Panel {
    const { features } = forecasts[0];
    const panel = { dates, assets: features, ...zeros(dates.length, features.length) };
    forecasts.forEach((forecast, row) => rowOf(panel, row).set(forecast[figure]));
    return panel;
  }

  return {
    step(date: string, { forecast, positions }: Decided, returns: Float64Array, explained: Float64Array) {
      if (!forecast && dates.length === 0) return;
      if (!forecast || forecast.features.join() !== (forecasts.at(0) ?? forecast).features.join()) {
        throw new InputError(`The rule's forecast on ${date} lacks the features of its first. Return the same ones.`);
      }
      transient(() => judge(returns, explained));
      const spent = recent.length === horizons.at(-1) ? recent.pop() : undefined;
      recent.unshift(asScores(positions, spent ?? new Float64Array(positions.length)));
      dates.push(date);
      forecasts.push(forecast);
    },
    result(): Learning | null {
      if (dates.length === 0) return null;
      return {
        coefficients: panelOf("coefficients"),
        errors: panelOf("errors"),
        confidence: Float64Array.from(forecasts, ({ confidence }) => confidence),
        accuracy: horizons.map((horizon, place) => ({ horizon, ...meanOverDates(correlations[place]) })),
      };
    },
  };
}

/** An asset outside the universe has a position of zero, and no forecast. */
function asScores(positions: Float64Array, scores: Float64Array): Float64Array {
  for (let asset = 0; asset < scores.length; asset++) scores[asset] = -positions[asset] || NaN;
  return scores;
}
