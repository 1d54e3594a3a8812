import {
  dayMs,
  listNames,
  median,
  ratePerPeriod,
  selectAssets,
  selectColumns,
  timeOf,
  type Panel,
} from "@eigenfolio/core/host";
import type { Source } from "../containers/source.js";
import { decideInput } from "../decide-input.js";
import { keyOf } from "../layouts/headings.js";
import type { Table } from "../layouts/table.js";
import { refusal } from "../messages.js";
import { riskFreeFileOptions, type RiskFreeOptions } from "../options.js";
import type { Reading } from "../read-returns.js";
import { checkedRead, readSource } from "../read-source.js";
import { presentValues } from "../statistics.js";
import { inDecimals } from "../values.js";
import { alignByPeriod, returnsByPeriod } from "./align.js";
import { countUpTo, periodsOf } from "./periods.js";

type Unit = Exclude<RiskFreeOptions["input"], "auto">;

/** What the returns that a side file joins must tell: a `Reading` does. */
export type Calendar = Pick<Reading, "returns" | "prices"> & {
  /** The periods that an annual rate is spread over; by default, what the dates imply. */
  readonly periodsPerYear?: number;
};

/** The highest believable rate a year. */
export const highestRate = 0.25;

/** Whether a column is the risk-free rate. */
export function isRiskFree(name: string): boolean {
  return /^(rf|rfr|rfrate|riskfree(rate|return)?|tbills?)$/.test(keyOf(name));
}

/** A table's columns beside the risk-free rate. */
export function withoutRate(table: Table): Table {
  const factors = table.panel.assets.filter((name) => !isRiskFree(name));
  return { ...table, panel: selectAssets(table.panel, factors) };
}

/** Reads a file's RF column, or its only one, as decimal returns over the reading's periods. NaN where unknown. */
export function readRiskFree(source: Source, calendar: Calendar, options: RiskFreeOptions): Promise<Panel> {
  return checkedRead("readRiskFree", source, riskFreeFileOptions, options, async ({ input, ...request }) => {
    const table = await readSource(source, request);
    const { assets } = table.panel;
    const column = assets.length === 1 ? 0 : assets.findIndex(isRiskFree);
    if (column < 0) {
      throw refusal(
        `None of its columns (${listNames(assets)}) is named RF. Name the one that holds the rate.`,
        "column",
      );
    }
    const written = selectColumns(table.panel, [column], ["RF"]);
    const unit = unitOf(table, written, input);
    const rates = inDecimals(written, unit.endsWith("percent"));
    if (unit.startsWith("annual")) return fromYields(rates, calendar);
    const [{ dates }, align] = [calendar.returns, unit === "prices" ? returnsByPeriod : alignByPeriod];
    return align(withClosedDays(rates, dates, unit === "prices"), dates, calendar.prices?.dates[0]);
  });
}

/** A rate has no scale of its own to go by: 0.01 a month was true both as a decimal (1981) and in percent (2015). */
function unitOf(table: Table, rates: Panel, given: Unit | "auto"): Unit {
  const values = presentValues(rates, 0);
  if (values.length === 0) throw refusal("The risk-free column is empty.");
  if (given === "prices") return decideInput(table, given);
  const periodsPerYear = periodsOf(rates.dates).perYear || 1;
  const annualScale = { returns: periodsPerYear, percent: periodsPerYear / 100, annual: 1, "annual-percent": 0.01 };
  if (table.isFrench && given === "auto") return "percent";
  if (table.isFrench && given !== "percent") throw refusal("French's RF is each period's return in percent.", "input");
  if (given !== "auto") {
    const unit = table.hasPercentSigns ? (given.startsWith("annual") ? "annual-percent" : "percent") : given;
    const typical = median(values) * annualScale[unit];
    if (typical < 2 * highestRate) return unit;
    throw refusal(`Read as ${given}, the rate would typically be ${Math.round(100 * typical)}% a year.`, "input");
  }
  if (table.field !== undefined && median(values) > 100 * highestRate) return decideInput(table, "prices");

  const peak = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  // Over fifteen years, even Japan's rates have reached 0.1% at some point.
  const lowestPeak = values.length > 15 * periodsPerYear ? 0.001 : 0;
  const mayBeFund =
    !table.panel.assets.some(isRiskFree) && !table.hasPercentSigns && values.every((value) => value > 0.7 * peak);
  const beside = unitBeside(table);
  const units = (["returns", "percent", "annual", "annual-percent"] as const).filter(
    (unit) =>
      (beside ? unit === beside : !table.hasPercentSigns || unit.endsWith("percent")) &&
      peak * annualScale[unit] <= highestRate &&
      peak * annualScale[unit] >= lowestPeak,
  );
  if (peak === 0) return "returns";
  if (units.length === 1 && !mayBeFund) return units[0];
  throw refusal(
    `The rate, typically ${Number(median(values).toPrecision(2))}, may be each period's return (returns, percent), ` +
      "an annual yield (annual, annual-percent) or a fund's prices. Say which.",
    "input",
  );
}

/** The unit of the factors that stand beside the rate, if there are some and it is evident. */
function unitBeside(table: Table): "returns" | "percent" | undefined {
  if (table.panel.columns === 1) return undefined;
  try {
    const input = decideInput(withoutRate(table), "auto");
    return input === "prices" ? undefined : input;
  } catch {
    return undefined;
  }
}

/** Each period earns the last yield quoted by its start or, if there is none yet, by its end. */
function fromYields(yields: Panel, { returns, prices, periodsPerYear }: Calendar): Panel {
  const quoted = periodsOf(yields.dates);
  const { starts, ends, perYear } = periodsOf(returns.dates, prices?.dates[0]);
  if (Number.isNaN(perYear + quoted.perYear))
    throw refusal("An annual yield needs dates, but the periods are numbered.");
  const times = quoted.ends.filter((_, row) => !Number.isNaN(yields.values[row]));
  const known = presentValues(yields, 0);
  const stalest = (365 / quoted.perYear + 12) * dayMs;
  const values = Float64Array.from(starts, (start, row) => {
    const index = (countUpTo(times, start) || Math.min(1, countUpTo(times, ends[row]))) - 1;
    return index >= 0 && start - times[index] <= stalest ? ratePerPeriod(known[index], periodsPerYear ?? perYear) : NaN;
  });
  return { ...yields, dates: returns.dates, rows: returns.rows, values };
}

/** A daily rate accrues on its own market's days, so it is nothing on a weekend or holiday on which others trade. */
function withClosedDays(rates: Panel, dates: readonly string[], arePrices: boolean): Panel {
  if (periodsOf(dates).frequency !== "daily" || periodsOf(rates.dates).frequency !== "daily") return rates;
  const times = rates.dates.map(timeOf);
  const byDate = new Map(rates.dates.map((date, row) => [date, rates.values[row]]));
  for (const date of dates) {
    const next = countUpTo(times, timeOf(date));
    const isClosed = !byDate.has(date) && times[next] - times[next - 1] <= 7 * dayMs;
    if (isClosed) byDate.set(date, arePrices ? rates.values[next - 1] : 0);
  }
  const all = [...byDate.keys()].sort();
  return { ...rates, dates: all, rows: all.length, values: Float64Array.from(all, (date) => byDate.get(date) ?? NaN) };
}
