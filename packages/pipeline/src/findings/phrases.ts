import { listNames, type SuspectReturn } from "@eigenfolio/core/host";
import { fixed, say } from "./figure.js";

/** A fraction as a percentage, with no more digits than it needs: "95%", "0.25%". */
export function shortPercent(value: number): string {
  return `${Number((100 * value).toPrecision(6))}%`.replace(/^-/, "−");
}

/** "1 asset", "1,200 assets" */
export function count(number: number, noun: string): string {
  return say`${fixed(number, 0)} ${noun}${number === 1 ? "" : "s"}`;
}

const periodNames = new Map([
  [365, "day"],
  [252, "day"],
  [52, "week"],
  [12, "month"],
  [4, "quarter"],
  [1, "year"],
]);

/** What one period is called: "day", "month" or just "period". */
export function periodName(periodsPerYear: number | null | undefined): string {
  return periodNames.get(periodsPerYear ?? NaN) ?? "period";
}

/** "410 months from 1983-11 to 2017-12" */
export function span(dates: readonly string[], periodsPerYear: number | null | undefined): string {
  return `${count(dates.length, periodName(periodsPerYear))} from ${dates[0]} to ${dates[dates.length - 1]}`;
}

/** A sentence on the assets that the universe rule left out, to follow another. Empty if there are none. */
export function leftOut(excluded: readonly { readonly asset: string }[], where: string): string {
  const names = [...new Set(excluded.map(({ asset }) => asset))];
  return names.length === 0 ? "" : ` It leaves out ${count(names.length, "asset")} ${where}: ${listNames(names)}.`;
}

/** What a verdict says in place of a conclusion. */
export const tooShort = "That is too short a sample to conclude anything.";

/** What stands in place of a verdict that suspect returns decide. */
export const noVerdict =
  "The results with and without some suspect returns disagree, so there is no verdict until those prices are checked.";

/** The opening of a sentence on a result without these returns. */
export function withoutPhrase(suspects: readonly SuspectReturn[]): string {
  const names = suspects.map(({ asset, date }) => `${asset} on ${date}`);
  return `Without ${count(suspects.length, "suspect return")} (${listNames(names, 3)})`;
}
