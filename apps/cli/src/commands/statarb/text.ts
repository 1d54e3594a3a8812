import { listNames } from "@eigenfolio/core";
import type { Judgement, Latest, StatArbResult, Verdict } from "@eigenfolio/pipeline";
import { fixed, percent, printable, section, table } from "../../output/text.js";

/** The readable summary of a run: whether it pays, how it trades, and what to hold next. */
export function statArbText(result: StatArbResult, source: string, hedge: string): string {
  const { dates } = result.backtest;
  const period = `${dates.length} periods from ${dates[0]} to ${dates[dates.length - 1]}`;
  return [
    section(
      source,
      `Backtest of ${period}, with hedge ${hedge}\n`,
      performanceTable(result),
      "",
      ...verdictLines(result).map((line) => `  ${line}`),
    ),
    section("Trading", tradingTable(result)),
    ...(result.years.length > 1 ? [section("By year, after costs", yearTable(result))] : []),
    ...(result.drawdowns.length > 0 ? [section("Deepest drawdowns", drawdownTable(result))] : []),
    ...Object.entries(result.metrics).map(([name, figures]) =>
      section(
        name,
        table(
          ["", ""],
          Object.entries(figures).map(([figure, value]) => [figure, fixed(value, 4)]),
        ),
      ),
    ),
    holdingsText(result.latest),
  ].join("\n\n");
}

function performanceTable(result: StatArbResult): string {
  const { grossPerformance, performance, delayedPerformance, withoutSuspects } = result;
  const cleared = withoutSuspects ? [withoutSuspects.performance] : [];
  const row = (label: string, show: (figures: typeof performance) => string) => [
    label,
    ...[grossPerformance, performance, delayedPerformance, ...cleared].map(show),
  ];
  return table(
    ["", "Gross", "Net", "Net, a period late", ...cleared.map(() => "Net, without suspects")],
    [
      row("Total return", ({ totalReturn }) => percent(totalReturn)),
      row("CAGR", ({ cagr }) => percent(cagr)),
      row("Volatility", ({ volatility }) => percent(volatility)),
      row("Sharpe ratio", ({ sharpe }) => fixed(sharpe)),
      row("Sortino ratio", ({ sortino }) => fixed(sortino)),
      row("Max drawdown", ({ maxDrawdown }) => percent(maxDrawdown)),
      row("Calmar ratio", ({ calmar }) => fixed(calmar)),
    ],
  );
}

const verdicts: Record<Verdict, string> = {
  paid: "it paid after costs",
  lost: "it did worse than cash after costs",
  unclear: "it cannot be told from zero after costs",
  "too-short": "too short a sample to conclude anything",
  ruined: "The account was ruined",
  "no-trades": "No trade was made, so there is nothing to judge",
  "no-variation": "The returns do not vary, so there is no Sharpe ratio",
};

function verdictLines({ verdict, sharpeInterval, withoutSuspects }: StatArbResult): string[] {
  const figures = sharpeInterval ? `Net Sharpe ratio ${intervalText(sharpeInterval)}: ` : "";
  const finding = verdict
    ? `${figures}${verdicts[verdict]}.`
    : "No verdict: the results with and without the suspect returns disagree.";
  if (!withoutSuspects) return [finding];
  const { suspects, sharpeInterval: cleared } = withoutSuspects;
  const names = listNames(
    suspects.map(({ asset, date }) => `${asset} on ${date}`),
    3,
  );
  const subject = suspects.length === 1 ? "1 suspect return" : `${suspects.length} suspect returns`;
  const outcome = cleared ? `a net Sharpe ratio of ${intervalText(cleared)}` : "no Sharpe ratio";
  return [finding, printable(`Without ${subject} (${names}), the same decisions have ${outcome}.`)];
}

function intervalText({ sharpe, lower, upper, level }: NonNullable<Judgement["sharpeInterval"]>): string {
  return `${fixed(sharpe)}, ${percent(level, 0)} interval ${fixed(lower)} to ${fixed(upper)}`;
}

function tradingTable(result: StatArbResult): string {
  const { performance, breakEvenCostBps, trades, leverage, exposure, acceptance } = result;
  const { mean, tStatistic } = result.informationCoefficient;
  const chance =
    acceptance.nullShare === null ? "" : `${percent(acceptance.nullShare)} would pass with no reversion at all`;
  const noBreakEven = result.backtest.ruined ? "the account was ruined" : "no profit even if trading were free";
  const frozen = [
    "Frozen holdings",
    percent(exposure.frozenValue),
    `of equity, with a market beta of ${fixed(exposure.frozenBeta, 3)}`,
  ];
  return table(
    ["", "", ""],
    [
      ["Break-even cost", fixed(breakEvenCostBps, 1), breakEvenCostBps === null ? noBreakEven : "basis points a trade"],
      ["Turnover", percent(performance.meanTurnover), "of equity a period"],
      ["Leverage", fixed(leverage.mean), `at most ${fixed(leverage.max)}`],
      ["Round trips", String(trades.roundTrips), `held for ${fixed(trades.meanHoldingPeriods, 1)} periods`],
      ["Hit rate", percent(trades.hitRate), "on the residual, after costs"],
      ["Information coefficient", fixed(mean, 3), `t = ${fixed(tStatistic, 1)}`],
      ["Fits accepted", percent(acceptance.share), chance],
      ["Factor risk", percent(exposure.factorShare), "of the book's variance, at the fitted betas"],
      ["Market beta", fixed(exposure.marketBeta, 3), ""],
      ...(exposure.frozenValue >= 5e-4 ? [frozen] : []),
    ],
    3,
  );
}

function yearTable({ years }: StatArbResult): string {
  return table(
    ["Year", "Periods", "Return", "Sharpe", "Max drawdown"],
    years.map(({ year, periods, totalReturn, sharpe, maxDrawdown }) => [
      String(year),
      String(periods),
      percent(totalReturn),
      fixed(sharpe),
      percent(maxDrawdown),
    ]),
  );
}

function drawdownTable({ drawdowns }: StatArbResult): string {
  return table(
    ["From", "Trough", "Recovered", "Depth"],
    drawdowns
      .slice(0, 3)
      .map(({ start, trough, recovery, depth }) => [start, trough, recovery ?? "not yet", percent(depth)]),
    3,
  );
}

const mostHoldings = 15;

/** The largest targets of the last date, with the scores behind them. */
export function holdingsText({ date, targets, positions, sScores, diagnostics }: Latest): string {
  const held = Object.entries(targets).filter(([, target]) => target !== 0);
  if (held.length === 0) return `Nothing to hold after the close of ${date}.`;
  held.sort(([, a], [, b]) => Math.abs(b) - Math.abs(a));
  const signals = Object.values(positions);
  const count = (sign: number) => signals.filter((position) => Math.sign(position) === sign).length;
  const halfLives = Object.hasOwn(diagnostics, "halfLife") ? diagnostics.halfLife : undefined;
  const rows = held.slice(0, mostHoldings).map(([asset, target]) => {
    const signal = positions[asset] > 0 ? "long" : positions[asset] < 0 ? "short" : "hedge";
    return [asset, signal, percent(target, 2), fixed(sScores[asset]), fixed(halfLives?.[asset], 1)];
  });
  return section(
    `To hold after the close of ${date}: ${count(1)} long and ${count(-1)} short signals`,
    table(["Asset", "Signal", "Share of equity", "Score", "Half-life"], rows, 2),
    ...(held.length > mostHoldings
      ? [`  and ${held.length - mostHoldings} smaller holdings; --out or --json gives them all.`]
      : []),
  );
}
