import { count, fixed, percent, periodName, say, table, unless, type Table } from "../../findings/index.js";
import type { LimitUse } from "../../stat-arb/limit-log.js";
import type { StatArbResult } from "../../stat-arb/stat-arb.js";

/** An amount of money to three digits: "250M". */
export function sizeText(money: number): string {
  return money.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 3 });
}

const limitNames: Record<LimitUse["option"], string> = {
  maxLeverage: "Gross exposure",
  maxPosition: "Position",
  maxNet: "Net exposure",
  maxGroupNet: "Net exposure of a group",
  maxParticipation: "Share of usual volume",
  targetVolatility: "Volatility a year",
};

/** Each limit that is set, and how often it shaped the book. */
export function limitsTable({ limits: { uses }, backtest, periodsPerYear }: StatArbResult): Table {
  const isMissed = uses.some(({ unmet }) => unmet > 0);
  const note =
    `These are shares of ${count(backtest.dates.length, periodName(periodsPerYear))}. A limit binds when the book would otherwise pass it.` +
    (isMissed ? " It is out of reach when holdings cannot be traded far enough." : "") +
    (uses.length > 1
      ? " Limits hold for each decision; holdings can pass them through a lag, or while they have no price."
      : "");
  return table(
    { id: "limits", title: "Limits", note },
    uses.map(({ option, level, bound, unmet }) => ({
      Limit: limitNames[option],
      Level: percent(level),
      Binding: percent(bound),
      "Out of reach": isMissed ? percent(unmet) : undefined,
    })),
  );
}

/** The same strategy at each size. */
export function capacityTable({ capacity }: StatArbResult, caveat: string | undefined): Table {
  const source =
    capacity?.tradedValue === "given"
      ? "Traded values are as given."
      : 'Traded value is taken to be volume × price, which misstates it where the two are adjusted differently, as for dividends. The data "tradedValue" gives it directly.';
  return table(
    { id: "capacity", title: "Capacity", note: `Each row is a whole run, held at that size. ${source}` },
    (capacity?.sizes ?? []).map(({ aum, performance, profit, impactCost, leverage }) => ({
      Size: { ...fixed(aum, 0), shownAs: sizeText(aum) },
      "Net Sharpe": unless(
        performance.totalReturn <= -1 ? "the account lost everything" : caveat,
        fixed(performance.sharpe),
      ),
      "Profit a year": percent(profit),
      "Impact a year": percent(impactCost),
      Turnover: percent(performance.meanTurnover),
      Leverage: fixed(leverage),
    })),
  );
}

/** Where the profit ends, for a run with a size. */
export function capacityVerdicts({ capacity }: StatArbResult): string[] {
  if (!capacity) return [];
  const { profitEndsAt, sizes } = capacity;
  if (profitEndsAt === 0) return ["It has no profit at any size, even without market impact."];
  if (profitEndsAt !== null)
    return [`Market impact ends its profit at a size of about ${sizeText(Number(profitEndsAt.toPrecision(2)))}.`];
  const { aum, performance, leverage } = sizes[sizes.length - 1];
  return [
    say`It still has a profit at ${sizeText(aum)}, the largest size that was run, with a Sharpe ratio of ${fixed(performance.sharpe)} and a mean leverage of ${fixed(leverage)}.`,
  ];
}
