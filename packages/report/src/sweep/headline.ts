import type { Overfitting, SweepResult } from "@eigenfolio/pipeline";
import { fewestReturns } from "../fewest-returns.js";
import { count, fixed, shortPercent } from "../format.js";
import type { Markup } from "../markup.js";
import { tiles } from "../page/section.js";
import { deflatedText, isTooShort, selectionWasRuined } from "./verdict.js";

/** The figures that discount the winner for the search that found it. */
export function headline(result: SweepResult, overfitting: Overfitting, unit: string): Markup {
  const { sharpe, standardError, luckySharpe, trials, effectiveTrials, significant, level } =
    overfitting.deflatedSharpe;
  const caveat = isTooShort(result) ? "too short a sample" : !overfitting.verdict && "depends on suspect returns";
  const deflated: [string, string] = caveat
    ? ["n/a", caveat]
    : [deflatedText(overfitting), `${significant ? "passes" : "short of"} the ${shortPercent(level)} bar`];
  return tiles([
    ["Best Sharpe ratio", fixed(sharpe), `${unit}; standard error ${fixed(standardError)}`],
    [
      "Best by luck alone",
      fixed(luckySharpe),
      `${count(trials, "run")}, worth ${fixed(effectiveTrials, 1)} independent`,
    ],
    ["Deflated Sharpe ratio", ...deflated],
    ["Sharpe without hindsight", ...withoutHindsight(overfitting)],
  ]);
}

function withoutHindsight(overfitting: Overfitting): [string, string] {
  const { sharpe, dates } = overfitting.selection;
  if (selectionWasRuined(overfitting)) return ["n/a", "everything was lost"];
  return dates.length < fewestReturns ? ["n/a", "too short a history"] : [fixed(sharpe), `from ${dates[0]} on`];
}
