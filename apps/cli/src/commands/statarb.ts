import { basename } from "node:path";
import { resolveSettings, statArb, statArbOptions, type StatArbResult } from "@eigenfolio/pipeline";
import { reportOptions } from "../report/options.js";
import { defineCommand } from "../shell/command.js";
import { statArbFiles } from "./statarb/files.js";
import { loadStatArb, statArbFileOptions } from "./statarb/study.js";
import { statArbText } from "./statarb/text.js";

export const command = defineCommand({
  arguments: { "<file>": "Prices or returns" },
  options: statArbFileOptions.extend(reportOptions.shape),
  studies: [statArbOptions],
  async run(invocation) {
    const { source, returns, settings } = await loadStatArb(invocation.args[0], invocation);
    const study = resolveSettings(statArbOptions, settings, invocation.registry, "statarb");
    const result = await statArb(returns, { ...study, ...invocation.run });
    return {
      json: jsonOf(result),
      study,
      text: () => statArbText(result, source, study.hedge.name),
      files: () => statArbFiles(result),
      report: {
        path: invocation.options.report,
        draw: ({ statArbSection }) => ({
          source: `${basename(invocation.args[0])} · ${source}`,
          sections: [statArbSection(result, study)],
          options: { ...study, ...invocation.options },
        }),
      },
    };
  },
});

/** All but the histories, which are too long for one document and go to files. */
function jsonOf({ dates, backtest, ...result }: StatArbResult) {
  const { scores, positions, weights, diagnostics, rejections, roundTrips, exposures, warnings, ...summary } = result;
  const { ruined, frozen, delisted } = backtest;
  return { from: dates[0], to: dates.at(-1), ...summary, ruined, frozen, delisted };
}
