import type { Panel } from "@eigenfolio/core";
import { usableDates } from "@eigenfolio/windowing";
import { factorStudy } from "../factors/factor-study.js";
import { factorStudyOptions } from "../factors/options.js";
import { fixed, percent } from "../findings/index.js";
import { figuresSchema, recordFormat } from "./record.js";
import { trackOf, type Sweeping } from "./sweeping.js";

const periodsOf = (returns: Panel) => usableDates(returns).returns.dates;

/** Factor studies share no work, so each is a batch of its own. */
export const factorRuns: Sweeping = {
  schema: factorStudyOptions,
  periodsOf,
  basis: "out of sample and before costs",
  anyLeverage: true,
  figuresOf: ({ outOfSample, windowYears }) => ({
    "Own Sharpe a period": fixed(outOfSample?.maxSharpe, 3),
    "Net Sharpe a period": fixed(outOfSample?.holding?.netSharpe, 3),
    "RMS α": percent(outOfSample?.pricing?.rmsAlpha, 3),
    Explained: percent(outOfSample?.pricing?.explainedVariation),
    "Window, years": fixed(windowYears),
  }),
  async run(returns, [{ options }], how) {
    const study = await factorStudy(returns, { ...options, inference: false, history: false, ...how });
    const { inSample, outOfSample, periodsPerYear, windowYears, warnings } = study;
    const cleared = study.withoutSuspects?.outOfSample;
    const second = cleared && trackOf(periodsOf(returns), { dates: cleared.dates, returns: cleared.portfolioReturns });
    return [
      {
        format: recordFormat,
        figures: figuresSchema.parse({ windowYears, inSample, outOfSample, metrics: outOfSample.metrics }),
        periodsPerYear,
        ...trackOf(periodsOf(returns), { dates: outOfSample.dates, returns: outOfSample.portfolioReturns }),
        ruined: false,
        ...(second && { withoutSuspects: { returns: second.returns, ruined: false } }),
        warnings: warnings.map(({ code, message }) => ({ code, message })),
      },
    ];
  },
};
