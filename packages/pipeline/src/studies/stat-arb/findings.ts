import { joinNames } from "@eigenfolio/core/host";
import type { Performance } from "@eigenfolio/metrics";
import { fixed, leftOut, percent, periodName, range, say, shortPercent, table, unless } from "../../findings/index.js";
import type { Figure, Findings, Headline, Table } from "../../findings/index.js";
import type { StatArbResult } from "../../stat-arb/stat-arb.js";
import { latestWarning } from "../../stat-arb/suspects.js";
import { attributionTables } from "./attribution.js";
import { bookTable } from "./book.js";
import { capacityTable, limitsTable } from "./fund.js";
import { learningTables, learningVerdicts } from "./learning.js";
import { caveatOf, statArbVerdicts, type Strategy } from "./verdicts.js";

/** What a run of `statArb` found. `strategy` is its options with their defaults, as `statArbOptions.parse` gives. */
export function statArbFindings(result: StatArbResult, strategy: Strategy): Findings {
  const noBook =
    result.performance.totalReturn <= -1
      ? "The account lost everything, so there is no book."
      : result.latestSuspects.length > 0 && latestWarning(result.latestSuspects).message;
  return {
    title: "Statistical arbitrage",
    verdicts: [...statArbVerdicts(result, strategy), ...learningVerdicts(result, strategy)],
    headline: headline(result),
    tables: [
      performanceTable(result),
      yearsTable(result),
      drawdownsTable(result),
      tradingTable(result),
      limitsTable(result),
      capacityTable(result, result.verdict === "ruined" ? undefined : caveatOf(result)),
      ...attributionTables(result.attribution),
      ...learningTables(result.learning, result.periodsPerYear),
      metricsTable(result),
      noBook
        ? table({ id: "book", title: "Tomorrow's book", ifEmpty: noBook }, [])
        : bookTable(result.latest, result.learning !== null),
    ],
  };
}

function headline(result: StatArbResult): Headline[] {
  const { performance, sharpeInterval: interval, breakEvenCostBps, drawdowns, verdict, withoutSuspects } = result;
  const doubt = verdict ? undefined : "it depends on suspect returns";
  const caveat = caveatOf(result) ?? doubt;
  const growth = caveat ? "" : say`${percent(performance.cagr)} a year`;
  const trough = drawdowns.at(0)?.trough;
  return [
    {
      label: "Sharpe ratio after costs",
      value: doubt ? "In doubt" : unless(caveat, fixed(performance.sharpe)),
      detail: doubt ?? (interval && !caveat ? say`${shortPercent(interval.level)} interval ${range(interval)}` : ""),
    },
    {
      label: "Total return after costs",
      value: percent(performance.totalReturn),
      detail: doubt ? say`${percent(withoutSuspects?.performance.totalReturn)} without suspect returns` : growth,
    },
    { label: "Worst drawdown", value: percent(performance.maxDrawdown), detail: trough && `on ${trough}` },
    {
      label: "Break-even cost",
      value: unless(
        caveat ?? (breakEvenCostBps === null ? "even free trading would not pay" : undefined),
        fixed(breakEvenCostBps, 1),
      ),
      detail: "basis points a trade",
    },
  ];
}

function performanceTable(result: StatArbResult): Table {
  const { grossPerformance, performance, delayedPerformance, withoutSuspects: cleared, periodsPerYear } = result;
  const row = (label: string, show: (run: Performance, caveat?: string) => Figure) => ({
    "": label,
    Gross: show(grossPerformance, caveatOf(result)),
    Net: show(performance, caveatOf(result)),
    [`Net, a ${periodName(periodsPerYear)} late`]: show(delayedPerformance, caveatOf(result)),
    "Net, without suspects": cleared ? show(cleared.performance, caveatOf(cleared)) : undefined,
  });
  return table({ id: "performance", title: "Before and after costs", note: "Each trade is filled at a close." }, [
    row("Total return", ({ totalReturn }) => percent(totalReturn)),
    row("Growth a year", ({ cagr }, caveat) => unless(caveat, percent(cagr))),
    row("Volatility a year", ({ volatility }) => percent(volatility)),
    row("Sharpe ratio", ({ sharpe }, caveat) => unless(caveat, fixed(sharpe))),
    row("Sortino ratio", ({ sortino }, caveat) => unless(caveat, fixed(sortino))),
    row("Worst drawdown", ({ maxDrawdown }) => percent(maxDrawdown)),
    row("Calmar ratio", ({ calmar }, caveat) => unless(caveat, fixed(calmar))),
  ]);
}

function yearsTable(result: StatArbResult): Table {
  const caveat = caveatOf(result.performance.totalReturn <= -1 ? { verdict: "ruined" } : result);
  // The verdict counts the losing years, so no loss may be rounded to zero.
  const decimalsFor = (gain: number) => Math.min(20, Math.max(1, -Math.floor(Math.log10(100 * Math.abs(gain) || 1))));
  return table(
    { id: "years", title: "Results by year", note: "These are after costs. The first and the last may be part years." },
    result.years.map(({ year, periods, totalReturn, sharpe, maxDrawdown }) => ({
      Year: String(year),
      Periods: fixed(periods, 0),
      Return: percent(totalReturn, decimalsFor(totalReturn)),
      Sharpe: unless(caveat, fixed(sharpe)),
      Drawdown: percent(maxDrawdown),
    })),
  );
}

function drawdownsTable({ drawdowns }: StatArbResult): Table {
  return table(
    { id: "drawdowns", title: "Deepest drawdowns" },
    drawdowns.slice(0, 3).map(({ start, trough, recovery, depth }) => ({
      From: start,
      Trough: trough,
      Recovered: recovery ?? "not yet",
      Depth: percent(depth),
    })),
  );
}

function tradingTable(result: StatArbResult): Table {
  const { performance, trades, leverage, exposure, acceptance, informationCoefficient: forecast } = result;
  const plugins = Object.entries(result.plugins);
  const uses = joinNames(plugins.map(([role, name]) => `the ${role.replace(/[A-Z]/, " $&").toLowerCase()} ${name}`));
  const note = `The run uses ${uses}.${leftOut(result.excluded, "on some dates")}`;
  const { largestPosition: largest, netExposure: net } = result.limits;
  const chance =
    acceptance.nullShare === null ? "" : say`${percent(acceptance.nullShare)} would pass with no reversion at all`;
  const row = (label: string, value: Figure, detail: string) => ({ "": label, Figure: value, Detail: detail });
  const frozen = row(
    "Frozen holdings",
    percent(exposure.frozenValue),
    say`of equity, with a market beta of ${fixed(exposure.frozenBeta, 3)}`,
  );
  const tested = forecast.tStatistic === null ? "" : say`t = ${fixed(forecast.tStatistic, 1)}`;
  const held = trades.meanHoldingPeriods === null ? "" : say`held for ${fixed(trades.meanHoldingPeriods, 1)} periods`;
  const ofSignals = [
    row("Round trips", fixed(trades.roundTrips, 0), held),
    row("Hit rate", percent(trades.hitRate), "on the residual, after costs"),
    row("Information coefficient", fixed(forecast.mean, 3), tested),
    row("Fits accepted", percent(acceptance.share), chance),
  ];
  return table({ id: "trading", title: "Trading", note }, [
    row("Turnover", percent(performance.meanTurnover), `of equity a ${periodName(result.periodsPerYear)}`),
    row("Leverage", fixed(leverage.mean), say`on average, and at most ${fixed(leverage.max)}`),
    row("Net exposure", { ...percent(net.min), to: net.max }, "of equity"),
    row(
      "Largest position",
      percent(largest?.share ?? 0),
      largest ? `of equity, in ${largest.asset} on ${largest.date}` : "",
    ),
    ...(result.learning ? [] : ofSignals),
    row("Factor risk", percent(exposure.factorShare), "of the book's variance, at the fitted betas"),
    row("Market beta", fixed(exposure.marketBeta, 3), "on average"),
    ...(exposure.frozenValue >= 5e-4 ? [frozen] : []),
  ]);
}

function metricsTable({ metrics }: StatArbResult): Table {
  return table(
    { id: "metrics", title: "Metrics" },
    Object.entries(metrics).flatMap(([metric, figures]) =>
      Object.entries(figures).map(([name, value]) => ({ Metric: metric, Figure: name, Value: fixed(value, 4) })),
    ),
  );
}
