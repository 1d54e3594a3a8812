import { readFile } from "node:fs/promises";
import { InputError, listNames, type Events, type Panel, type z } from "@eigenfolio/core";
import { modelFromJson } from "@eigenfolio/estimators";
import { panelToCsv, recordsToCsv } from "@eigenfolio/io";
import { judgeModel, judgeModelOptions, type Judged, type Settings } from "@eigenfolio/pipeline";
import { printable, section, table } from "../../output/text.js";
import type { Output } from "../../shell/command.js";
import { figureCells, figureHeadings, periodsText, statisticsTable } from "./cells.js";
import { alphasCsv } from "./files.js";
import { pricingJson } from "./json.js";
import { labelOf } from "./text.js";

/** Applies a saved model to other returns: its factors there, and how its own Sharpe weights fare. */
export async function applyModel(
  path: string,
  returns: Panel,
  study: z.input<typeof judgeModelOptions>,
  { source, given, events }: { source: string; given: Settings; events?: Events },
): Promise<Output> {
  const idle = Object.keys(given).filter((name) => !(name in judgeModelOptions.shape));
  if (idle.length > 0) {
    throw new InputError(`A saved model is already fitted, so ${listNames(idle)} cannot apply.`, {
      options: ["model", ...idle],
    });
  }
  const model = modelFromJson(await readFile(path, "utf8"));
  const { observedFactors, ...settings } = judgeModelOptions.parse(study);
  const judgement = judgeModel(model, returns, { ...settings, observedFactors, events });
  const { estimator, periodsPerYear, window, windowYears, unseen } = judgement;
  const { factors, factorStatistics, sharpeInterval, pricing } = unseen ?? judgement;
  const { rows: periods, dates } = factors;
  const parts = { unseen: unseen && judgedJson(unseen), applied: judgedJson(judgement) };
  return {
    json: { estimator, periodsPerYear, window, windowYears, ...parts },
    study: { ...settings, periodsPerYear },
    text: () =>
      [
        printable(source),
        section(
          `The saved model and its Sharpe weights, fitted on ${periodsText(window, windowYears)}: ` +
            `${pricing.assets.length} assets, ${periods} ${unseen ? "other " : ""}periods from ${dates[0]} to ${dates[periods - 1]}`,
          table(
            ["", ...figureHeadings(sharpeInterval.level)],
            [[labelOf(estimator), ...figureCells(sharpeInterval.sharpe, sharpeInterval, pricing, periodsPerYear)]],
          ),
        ),
        section("What each factor earned by itself", statisticsTable([[labelOf(estimator), factorStatistics]])),
        "Figures are per period. RMS α and Unexplained come from the errors x − Bf, with betas from these dates.",
      ].join("\n\n"),
    files: () => ({
      "applied-factors.csv": panelToCsv(judgement.factors),
      "applied-factor-statistics.csv": recordsToCsv(factorStatistics.map((each) => ({ ...each }))),
      "applied-alphas.csv": alphasCsv(pricing),
    }),
  };
}

function judgedJson({ factors, factorStatistics, sharpeInterval, pricing }: Judged) {
  const { rows: periods, dates, assets: factorNames } = factors;
  const extent = { periods, from: dates[0], to: dates[periods - 1], factorNames };
  return { ...extent, sharpe: sharpeInterval.sharpe, sharpeInterval, factorStatistics, ...pricingJson(pricing) };
}
