import { InputError, listNames, z } from "@eigenfolio/core/host";
import { modelFromJson } from "@eigenfolio/estimators";
import { judgeModel, judgeModelOptions, type Judged, type ModelJudgement } from "../../factors/judge-model.js";
import { count, noVerdict, table, withoutPhrase, type Findings } from "../../findings/index.js";
import type { Settings } from "../../settings/index.js";
import { defineStudy, type Study } from "../study.js";
import { factorCells } from "./factor-tables.js";
import { alphaRecords, unlevered } from "./files.js";
import { pricingJson } from "./json.js";
import { modelCells } from "./model-tables.js";
import { lengthText, modelNames } from "./names.js";
import { sharpeVerdict } from "./verdicts.js";

/** The path of a saved model. */
export const modelOption = z.string().meta({ format: "path" });

const study = defineStudy({
  name: "factors",
  summary: "Apply a saved model to other returns",
  options: judgeModelOptions.extend({ model: modelOption }),
  takes: "excess",
  async run(returns, { model, ...options }, { run, readText }) {
    if (!readText) throw new InputError("No file can be read here. Call judgeModel instead.", { options: ["model"] });
    return judgeModel(modelFromJson(await readText(model)), returns, { ...options, events: run.events });
  },
  findings,
  json(judgement) {
    const { factors, factorStatistics, sharpeInterval, pricing, warnings, ...about } = judgement;
    const { unseen, withoutSuspects: cleared } = judgement;
    return {
      ...about,
      unseen: unseen && judgedJson(unseen),
      applied: judgedJson(judgement),
      withoutSuspects: cleared && { ...judgedJson(cleared), suspects: cleared.suspects, agrees: cleared.agrees },
    };
  },
  files({ unseen, ...applied }) {
    const { down, statistics } = unlevered(applied.factorLeverage);
    return {
      "applied-factors.csv": down(applied.factors),
      "applied-factor-statistics.csv": (unseen ?? applied).factorStatistics.map(statistics),
      "applied-alphas.csv": alphaRecords((unseen ?? applied).pricing),
    };
  },
});

/** The study of a saved model, if the settings name one. */
export function savedModelStudyFor(settings: Settings): Study | undefined {
  if (settings.model === undefined) return undefined;
  const idle = Object.keys(settings).filter((name) => settings[name] !== undefined && !(name in study.options.shape));
  if (idle.length === 0) return study;
  throw new InputError(`A saved model is already fitted, so ${listNames(idle)} cannot apply.`, {
    options: ["model", ...idle],
  });
}

function judgedJson({ factors, factorStatistics, sharpeInterval, pricing }: Judged) {
  const { rows: periods, dates, assets: factorNames } = factors;
  const extent = { periods, from: dates[0], to: dates[periods - 1], factorNames };
  return { ...extent, sharpe: sharpeInterval.sharpe, sharpeInterval, factorStatistics, ...pricingJson(pricing) };
}

function findings(judgement: ModelJudgement): Findings {
  const { window, windowYears, periodsPerYear, unseen, withoutSuspects: cleared } = judgement;
  const given = unseen ?? judgement;
  const { factorStatistics, pricing } = given;
  const [name] = modelNames([judgement]);
  const earned = ({ sharpeInterval, factors }: Judged) =>
    sharpeVerdict(name, sharpeInterval, factors.dates, periodsPerYear);
  const row = (Model: string, judged: Judged) => ({
    Model,
    ...modelCells({ ...judged, sharpe: judged.sharpeInterval.sharpe }, periodsPerYear),
  });
  const note = `Figures are per period. RMS α and Unexplained come from the errors x − Bf of ${count(pricing.assets.length, "asset")}, with betas from these dates.`;
  return {
    title: "A saved factor model",
    verdicts: [
      cleared?.agrees === false ? noVerdict : `With its saved Sharpe weights, ${earned(given)}`,
      ...(cleared ? [`${withoutPhrase(cleared.suspects)}, ${earned(cleared)}`] : []),
      `It was fitted on ${lengthText(window, windowYears, undefined)}${unseen ? ", which these figures leave out" : ""}.`,
    ],
    tables: [
      table({ id: "applied", title: "On these returns", note }, [
        row(name, given),
        ...(cleared ? [row(`${name} without suspects`, cleared)] : []),
      ]),
      table({ id: "appliedFactors", title: "What each factor earned by itself" }, factorStatistics.map(factorCells)),
    ],
  };
}
