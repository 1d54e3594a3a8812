import { readFile } from "node:fs/promises";
import {
  InputError,
  listNames,
  periodsPerYearOf,
  selectAssets,
  type Panel,
  type Warning,
  type z,
} from "@eigenfolio/core";
import { modelFromJson } from "@eigenfolio/estimators";
import { panelToCsv } from "@eigenfolio/io";
import { multiplyVector } from "@eigenfolio/linalg";
import { pricingQuality, sharpeInterval, sharpeWeights } from "@eigenfolio/metrics";
import type { factorStudyOptions, Settings } from "@eigenfolio/pipeline";
import { eligibleSample } from "@eigenfolio/windowing";
import { printable, section, table } from "../../output/text.js";
import type { Output } from "../../shell/command.js";
import { figureCells, figureHeadings } from "./cells.js";
import { alphasCsv } from "./files.js";
import { qualityJson } from "./json.js";
import { labelOf } from "./text.js";

const settingsThatApply = ["minCoverage", "level", "lags", "periodsPerYear"];

/** Applies a saved model to other returns: its factors there, and how its own Sharpe weights fare. */
export async function applyModel(
  path: string,
  panel: Panel,
  {
    minCoverage,
    level,
    lags,
    observedFactors,
    periodsPerYear = periodsPerYearOf(panel.dates),
  }: z.output<typeof factorStudyOptions>,
  { source, given, warn }: { source: string; given: Settings; warn: (warning: Warning) => void },
): Promise<Output> {
  const idle = Object.keys(given).filter((name) => !settingsThatApply.includes(name));
  if (idle.length > 0) {
    throw new InputError(`A saved model is already fitted, so ${listNames(idle)} cannot apply.`, {
      options: ["model", ...idle],
    });
  }
  const model = modelFromJson(await readFile(path, "utf8"));
  if (model.weights && observedFactors) {
    throw new InputError("The saved model makes its own factors, so observed ones cannot apply.", {
      options: ["model", "factorFile"],
    });
  }
  const { returns, excluded } = eligibleSample(selectAssets(panel, model.assets), { minCoverage });
  if (excluded.length > 0) {
    const names = listNames(excluded.map(({ asset }) => asset));
    throw new InputError(`The model needs ${names}, whose returns here are constant or have too many gaps.`, {
      options: ["minCoverage", "from", "to"],
    });
  }
  const { dates } = returns;
  const fitted = new Set(model.factors.dates);
  const seen = dates.filter((date) => fitted.has(date)).length;
  if (seen > 0) {
    warn({
      code: "in-sample",
      message: `The model was fitted on ${seen} of these ${dates.length} dates, which flatters it.`,
    });
  }

  const factors = model.transform(returns, { observedFactors });
  const interval = sharpeInterval(multiplyVector(factors, sharpeWeights(model.factors)), { level, lags });
  const quality = pricingQuality(returns, factors);
  const [from, to] = [dates[0], dates[dates.length - 1]];
  const { estimator, factorNames } = model;
  const applied = { periods: dates.length, from, to, factorNames, sharpe: interval.sharpe, sharpeInterval: interval };
  return {
    json: { estimator, periodsPerYear, applied: { ...applied, ...qualityJson(quality) } },
    study: { minCoverage, level, lags, periodsPerYear },
    text: () =>
      [
        printable(source),
        section(
          `The saved model and its Sharpe weights: ${returns.columns} assets, ${dates.length} periods from ${from} to ${to}`,
          table(
            ["", ...figureHeadings(level)],
            [[labelOf(estimator), ...figureCells(interval.sharpe, interval, quality, periodsPerYear)]],
          ),
        ),
      ].join("\n\n"),
    files: () => ({ "applied-factors.csv": panelToCsv(factors), "applied-alphas.csv": alphasCsv(quality) }),
  };
}
