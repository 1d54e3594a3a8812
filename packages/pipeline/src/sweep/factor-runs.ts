import { indicesOf, type Panel } from "@eigenfolio/core";
import { usableDates } from "@eigenfolio/windowing";
import { factorStudy } from "../factors/factor-study.js";
import { factorStudyOptions } from "../factors/options.js";
import { figuresSchema, recordFormat } from "./record.js";
import type { Study } from "./study.js";

const periodsOf = (returns: Panel) => usableDates(returns).returns.dates;

/** Factor studies share no work, so each is a batch of its own. */
export const factorRuns: Study = {
  schema: factorStudyOptions,
  periodsOf,
  sharing: (options) => ({ batch: options, trader: null }),
  async run(returns, [{ options }], how) {
    const study = await factorStudy(returns, { ...options, inference: false, history: false, ...how });
    const { inSample, outOfSample, periodsPerYear, windowYears, warnings } = study;
    const periods = periodsOf(returns);
    const firstRow = periods.indexOf(outOfSample.dates[0]);
    // A row of impossible ticks is no period of this run, which holds nothing then.
    const rows = indicesOf(periods.slice(firstRow), outOfSample.dates);
    return [
      {
        format: recordFormat,
        figures: figuresSchema.parse({ windowYears, inSample, outOfSample, metrics: outOfSample.metrics }),
        periodsPerYear,
        firstRow,
        returns: Array.from(rows, (row) => (row < 0 ? 0 : outOfSample.portfolioReturns[row])),
        ruined: false,
        warnings: warnings.map(({ code, message }) => ({ code, message })),
      },
    ];
  },
};
