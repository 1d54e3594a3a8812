import { factorStudy } from "../factors/factor-study.js";
import { factorStudyOptions } from "../factors/options.js";
import { figuresSchema, recordFormat } from "./record.js";
import type { Study } from "./study.js";

/** Factor studies share no work, so each is a batch of its own. */
export const factorRuns: Study = {
  schema: factorStudyOptions,
  periodsOf: ({ dates }) => dates,
  sharing: (options) => ({ batch: options, trader: null }),
  async run(returns, [{ options }], how) {
    const study = await factorStudy(returns, { ...options, inference: false, history: false, ...how });
    const { inSample, outOfSample, periodsPerYear, warnings } = study;
    return [
      {
        format: recordFormat,
        figures: figuresSchema.parse({ inSample, outOfSample, metrics: outOfSample.metrics }),
        periodsPerYear,
        firstRow: returns.dates.indexOf(outOfSample.dates[0]),
        returns: Array.from(outOfSample.portfolioReturns),
        ruined: false,
        warnings: warnings.map(({ code, message }) => ({ code, message })),
      },
    ];
  },
};
