import { isPanel, periodsPerYearOf, ratePerPeriod, type Panel } from "@eigenfolio/core/host";
import { count, refusal } from "../messages.js";
import type { Reading } from "../read-returns.js";
import { alignByPeriod } from "./align.js";
import { highestRate, type Calendar } from "./risk-free.js";

/**
 * Returns less the risk-free rate. `riskFree` is a column of returns, which is joined by period, or an annual
 * decimal rate r, which is (1 + r)^(1/n) − 1 in each of a year's n periods; n is `periodsPerYear`, or what the dates
 * imply. Given the `prices` behind the returns, a return that spans a gap in them has the rate of the whole span taken off.
 */
export function excessReturns(
  returns: Panel,
  riskFree: Panel | number,
  prices?: Panel,
  periodsPerYear?: number,
): Panel {
  if (riskFree === 0) return returns;
  const rates = isPanel(riskFree) ? ratesOfPanel(riskFree, returns) : ratesOfAnnual(riskFree, returns, periodsPerYear);
  const { columns } = returns;
  const accrued = new Float64Array(columns);
  const values = returns.values.map((value, index) => {
    const column = index % columns;
    const rate = rates[(index - column) / columns] || 0;
    // The prices have one more row, so the same index holds the price at the period's start.
    const before = prices && Number.isNaN(prices.values[index]) ? accrued[column] : 0;
    accrued[column] = before + rate + before * rate;
    return value - accrued[column];
  });
  return { ...returns, values };
}

/** A reading's excess returns, and a phrase that says how they were made. Total returns need a rate. */
export function excessOf(
  main: Reading & Calendar,
  rate: Panel | number | undefined,
  file: unknown = "French's library",
) {
  if (rate === undefined && main.totalReturns) {
    throw refusal(
      "These are total returns, which would inflate the Sharpe ratios. Give the risk-free rate to subtract: an annual rate " +
        "such as 3%, 0, or a file. The command line can fetch french:F-F_Research_Data_Factors (add _daily for days).",
      "riskFree",
    );
  }
  const name = typeof file === "string" ? file : file instanceof File ? file.name : "a file";
  const which = typeof rate === "number" ? `of ${Number((100 * rate).toPrecision(6))}% a year` : `from ${name}`;
  const description = rate === undefined ? "taken to be excess returns" : `less a risk-free rate ${which}`;
  return { returns: excessReturns(main.returns, rate ?? 0, main.prices, main.periodsPerYear), description };
}

/** The annual rate that text such as "3%" or "0.03" stands for. Undefined for anything else, which names a file. */
export function typedRate(given: unknown, unit: unknown = "auto"): number | undefined {
  const typed = typeof given === "string" && /^([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e-?\d+)?) ?(%?)$/.exec(given.trim());
  if (!typed) return undefined;
  if (unit !== "auto" && unit !== "annual") {
    const message = "A typed risk-free rate is always annual, such as 0.03 or 3%. Only a file has a unit to name.";
    throw refusal(message, "riskFree", "riskFreeInput");
  }
  const rate = Number(typed[1].replace(",", "."));
  if (typed[2] === "%") return rate / 100;
  if (rate < highestRate && rate > -0.1) return rate;
  const percent = `${Math.round(100 * rate)}%`;
  const message = `A risk-free rate of ${rate} is ${percent} a year. Write ${rate}% or ${percent}.`;
  throw refusal(message, "riskFree");
}

function ratesOfAnnual(annual: number, { dates }: Panel, periodsPerYear = periodsPerYearOf(dates)): Float64Array {
  if (!(annual > -0.1 && annual < 1)) {
    throw refusal(`The annual risk-free rate is ${annual}, but it must be a decimal, such as 0.03 for 3%.`, "riskFree");
  }
  if (periodsPerYear === undefined || !(periodsPerYear > 0)) {
    const message = "An annual rate needs the periods in a year, which these dates do not give. Set periodsPerYear.";
    throw refusal(message, "riskFree", "periodsPerYear");
  }
  return new Float64Array(dates.length).fill(ratePerPeriod(annual, periodsPerYear));
}

function ratesOfPanel(riskFree: Panel, { dates, columns, values }: Panel): Float64Array {
  if (riskFree.columns !== 1) {
    throw refusal(`The risk-free returns have ${riskFree.columns} columns, not one.`, "riskFree");
  }
  const isAligned = riskFree.rows === dates.length && dates.every((date, row) => date === riskFree.dates[row]);
  const rates = (isAligned ? riskFree : alignByPeriod(riskFree, dates)).values;
  const isEmpty = (row: number) => values.subarray(row * columns, (row + 1) * columns).every(Number.isNaN);
  const lacking = dates.filter((_, row) => Number.isNaN(rates[row]) && !isEmpty(row));
  if (lacking.length === 0) return rates;
  const known = dates.filter((_, row) => !Number.isNaN(rates[row]));
  const missing = `The risk-free rate is missing for ${count(lacking.length, "period")}, first ${lacking[0]}.`;
  const covered = known.length > 0 ? ` Of these dates it covers ${known[0]} to ${known[known.length - 1]}.` : "";
  throw refusal(`${missing}${covered} Narrow the dates, or use a longer file.`, "from", "to", "riskFree");
}
