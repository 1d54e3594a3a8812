import type { StatArbResult, Verdict } from "@eigenfolio/pipeline";
import { fixed, percent, range, shortPercent } from "../format.js";
import type { Markup } from "../markup.js";
import { tiles } from "../page/section.js";

const caveats: Partial<Record<Verdict, string>> = {
  "no-trades": "no trade was made",
  ruined: "everything was lost",
  "too-short": "too short a sample",
};

/** The four figures that sum up a run. One that would mislead gives way to the reason. */
export function headline(result: StatArbResult): Markup {
  const { performance, sharpeInterval, breakEvenCostBps, drawdowns, verdict, withoutSuspects } = result;
  const caveat = verdict ? caveats[verdict] : "depends on suspect returns";
  const cleared = !verdict && `${percent(withoutSuspects?.performance.totalReturn)} without suspect returns`;
  const growth = caveat ? "" : `${percent(performance.cagr)} a year`;
  const unlessCaveat = (value: string, detail: string): [string, string] =>
    caveat === undefined ? [value, detail] : ["n/a", caveat];
  const interval = sharpeInterval && `${shortPercent(sharpeInterval.level)} interval ${range(sharpeInterval, 2)}`;
  const trough = drawdowns.at(0)?.trough;
  return tiles([
    ["Sharpe ratio after costs", ...unlessCaveat(fixed(performance.sharpe), interval ?? "")],
    ["Total return after costs", percent(performance.totalReturn), cleared || growth],
    ["Worst drawdown", percent(performance.maxDrawdown), trough ? `on ${trough}` : ""],
    [
      "Break-even cost",
      ...(breakEvenCostBps === null
        ? unlessCaveat("None", "even free trading would not pay")
        : unlessCaveat(fixed(breakEvenCostBps, 1), "basis points a trade")),
    ],
  ]);
}
