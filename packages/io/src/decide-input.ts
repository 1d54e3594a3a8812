import {
  InputError,
  joinNames,
  median,
  periodsPerYearOf,
  spaced,
  typicalSize,
  type Panel,
} from "@eigenfolio/core/host";
import { meaningOf } from "./layouts/headings.js";
import type { Table } from "./layouts/table.js";
import { quote, refusal } from "./messages.js";
import type { Input } from "./options.js";
import { presentValues } from "./statistics.js";

const inputs = ["prices", "returns", "percent"] as const;
const words = { prices: "prices", returns: "decimal returns", percent: "returns in percent" };

/** What a table holds: the caller's word unless the data contradicts it, or with "auto" what leaves no doubt. */
export function decideInput(table: Table, given: Input | "auto"): Input {
  if (table.isFrench && /number of firms|firm size|market cap|average of|sum of/i.test(table.title)) {
    throw refusal(`The table ${quote(table.title)} does not hold returns.`, "table");
  }
  if (table.hasPercentSigns) {
    if (given === "prices") throw refusal("These are not prices: they have percent signs.", "input");
    return "percent";
  }
  const profile = profileOf(table.panel);
  if (profile.isGross) {
    throw new InputError("The values scatter about 1, as gross returns (1 + return) do. Subtract 1 from each.");
  }
  const evident = evidentInput(table, profile);
  const input = given === "auto" ? evident : given;
  if (input === undefined && profile.isLevel && profile.negativeShare > 0) {
    throw refusal(
      "Each value stays near the one before and some are negative, as with cumulative returns or log prices. " +
        "Convert those to prices. If these are each period's returns, say so.",
      "input",
    );
  }
  if (input === undefined) {
    const possible = inputs
      .filter((each) => !objection(each, profile))
      .map((each) => (each === "prices" && profile.smoothShare <= 0.6 ? "volumes or wild prices" : words[each]));
    const doubt =
      possible.length > 0
        ? `may be ${joinNames(possible, "or")}`
        : `fit no input: ${objection("prices", profile) ?? ""}`;
    throw refusal(`The values, typically ${round(profile.size)}, ${doubt}. Say what the file holds.`, "input");
  }
  const reason =
    table.isFrench && evident === "percent" && input !== evident
      ? "French's files are in percent"
      : objection(input, profile);
  if (reason) {
    throw refusal(
      `These are not ${words[input]}: ${reason}.${evident ? ` They look like ${words[evident]}.` : ""}`,
      "input",
    );
  }
  if (input === "prices" && table.firstNonPositive) {
    throw new InputError(
      `${table.firstNonPositive}, but a price must be above zero. Correct it, or leave the cell empty.`,
    );
  }
  return input;
}

type Profile = ReturnType<typeof profileOf>;

/** The typical column, so that one odd column or cell decides nothing. */
function profileOf(panel: Panel) {
  const columns = spaced([...panel.assets.keys()], 41)
    .map((column) => presentValues(panel, column))
    .filter((values) => values.some((value) => value !== 0));
  if (columns.length === 0 && panel.values.every(Number.isNaN))
    throw new InputError("The table has dates, but no values.");
  const typical = (measure: (values: number[]) => number) => median(columns.map(measure));
  const share = (test: (value: number) => boolean) => typical((values) => values.filter(test).length / values.length);
  const size = typical(typicalSize);
  const negativeShare = share((value) => value < 0);
  const periodsPerYear = periodsPerYearOf(panel.dates.slice(-300)) ?? 12;
  return {
    values: columns.reduce((sum, values) => sum + values.length, 0),
    size,
    /** The annual volatility that `size` implies, were the values decimal returns. */
    volatility: 1.48 * size * Math.sqrt(periodsPerYear),
    negativeShare,
    belowMinusOneShare: share((value) => value < -1),
    /** The share of values within a quarter of the one before. */
    smoothShare: typical(
      (values) =>
        values.filter((value, row) => Math.abs(value - values[row - 1]) < 0.25 * value).length / (values.length - 1),
    ),
    /** Whether the values scatter about 1 with no memory, as 1 + return does. */
    isGross: negativeShare === 0 && Math.abs(size - 1) < 0.1 && typical(scatterAboutOne) > 1,
    /** Whether a long run of values moves in steps far smaller than the values, as no returns do. */
    isLevel: typical((values) => (values.length < 60 ? NaN : typicalStep(values) / typicalSize(values))) < 0.25,
  };
}

/** Steps over distances from 1: √2 for 1 + return, and far less for a price. Zero for a short or a pegged series. */
function scatterAboutOne(values: number[]): number {
  const distance = typicalSize(values.map((value) => value - 1));
  return values.length >= 20 && distance > 0.002 ? typicalStep(values) / distance : 0;
}

function typicalStep(values: number[]): number {
  return typicalSize(values.map((value, row) => value - values[row - 1]));
}

function objection(input: Input, profile: Profile): string | undefined {
  const { values, size, volatility, negativeShare, belowMinusOneShare, smoothShare } = profile;

  if (input === "prices")
    return negativeShare > 0.1 && values >= 10 ? `${round(100 * negativeShare)}% are negative` : undefined;
  if (negativeShare === 0 && size > 0.1 && smoothShare > 0.6 && (values >= 20 || size > 10)) {
    return "none is negative, and each stays near the one before";
  }
  const scale = input === "percent" ? 1 : 100;
  const move = `a typical period would move by ${round(scale * size)}%`;
  if (scale * volatility > 500) return move;
  if (input === "returns")
    return belowMinusOneShare > 0.02
      ? `${round(100 * belowMinusOneShare)}% would lose more than everything`
      : undefined;
  return volatility < 0.5 && negativeShare > 0.2 && values >= 20 ? move.replace("by", "by only") : undefined;
}

function evidentInput({ field, isFrench }: Table, profile: Profile): Input | undefined {
  const fits = (input: Input) => !objection(input, profile);
  const meaning = meaningOf(field);
  if (isFrench && fits("percent")) return "percent";
  if ((meaning === "adjusted" || meaning === "close") && fits("prices")) return "prices";
  if (meaning === "volume") return undefined;
  if (profile.negativeShare < 0.1) {
    const isPrices = meaning !== "returns" && profile.smoothShare > 0.6 && profile.size > 0.1;
    return isPrices && fits("prices") && (profile.values >= 20 || profile.size > 10) ? "prices" : undefined;
  }
  if (profile.values < 8 || profile.isLevel) return undefined;
  // Nothing that falls so often has a volatility under 0.8% a year, so such numbers are not percent.
  if (profile.volatility < 0.8 && fits("returns")) return "returns";
  return !fits("returns") && fits("percent") ? "percent" : undefined;
}

function round(value: number): number {
  return Number(value.toPrecision(2));
}
