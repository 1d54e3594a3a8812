import { listNames, median, selectAssets, spaced, typicalSize, type Panel, type Warning } from "@eigenfolio/core/host";
import { count, refusal } from "../messages.js";
import type { Reading } from "../read-returns.js";
import { presentValues } from "../statistics.js";
import { periodsOf } from "./periods.js";
import { highestRate, isRiskFree } from "./risk-free.js";

type Warn = (warning: Warning) => void;

/** No risk-free rate loses this much in a period. A stock soon does, and RF is also Regions Financial's ticker. */
const worstRate = -0.01;

/** A stock all but surely has such a loss within this many periods. */
const convincingPeriods = 60;

/** The excess returns of a reading's assets, without any column that holds the risk-free rate itself. A column in other units than the rest is refused. */
export function riskyAssets(reading: Reading, excess: Panel, warn: Warn): Panel {
  const { returns } = reading;
  const rates = returns.assets.filter((asset, column) => isRiskFree(asset) && isRate(reading, column));
  if (!reading.prices) refuseOtherUnits(returns, rates);
  if (rates.length === 0) return excess;
  const risky = returns.assets.filter((asset) => !rates.includes(asset));
  if (risky.length === 0) throw refusal(`The file holds only the risk-free rate, ${listNames(rates)}.`);
  const message = `The column ${listNames(rates)} is left out: it is the risk-free rate, not an asset.`;
  warn({ code: "risk-free-column", message, assets: rates });
  return selectAssets(excess, risky);
}

/**
 * Whether a sectors file names ETFs rather than plain groups: most of them are among `source`'s columns or, unless
 * groups are called for, all are written as tickers, whose prices have then been forgotten.
 */
export function areEtfs(sectors: Readonly<Record<string, string>>, source: Panel, wantsGroups: boolean): boolean {
  const labels = [...new Set(Object.values(sectors))];
  const found = labels.filter((label) => source.assets.includes(label));
  return 2 * found.length >= labels.length || (!wantsGroups && labels.every((label) => /^[A-Z]{2,5}$/.test(label)));
}

/** Takes the ETFs from the factor file or else from the main one, where they then stop being stocks. */
export function splitOffEtfs(
  all: Panel,
  factors: Panel | undefined,
  sectors: Readonly<Record<string, string>>,
  warn: Warn,
): { returns: Panel; observedFactors: Panel } {
  const etfOf = new Map(Object.entries(sectors));
  const etfs = new Set(all.assets.flatMap((asset) => etfOf.get(asset) ?? []));
  if (etfs.size === 0) {
    const message = `The sectors file lists ${listNames([...etfOf.keys()])}, but the assets are ${listNames(all.assets)}.`;
    throw refusal(`${message} Use the same names.`, "sectors");
  }
  const source = factors ?? all;
  const absent = [...etfs].filter((etf) => !source.assets.includes(etf));
  if (absent.length > 0) {
    throw refusal(
      `The sectors file names ${listNames(absent)}, but the ${factors ? "factor" : "main"} file has no such column. ` +
        "Give a factor file with the ETFs' prices or, if these are plain labels, give the file as the data sectors.",
      "sectors",
      "factorFile",
    );
  }
  const stocks = all.assets.filter((asset) => !etfs.has(asset));
  const assets = stocks.filter((asset) => !etfOf.has(asset));
  const message = `The sectors file has no ETF for ${listNames(assets)}, which get no score.`;
  if (assets.length > 0) warn({ code: "no-sector", message, assets });
  return { returns: selectAssets(all, stocks), observedFactors: selectAssets(source, [...etfs].sort()) };
}

/** In a short file, such as a day's update, a rate shows by staying within a band that a stock soon leaves. */
function isRate({ returns, prices }: Reading, column: number): boolean {
  const values = presentValues(returns, column);
  if (values.some((value) => value < worstRate)) return false;
  if (returns.assets[column] !== "RF" || values.length >= convincingPeriods) return true;
  const band = highestRate / (periodsOf(returns.dates, prices?.dates[0]).perYear || 12);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  // A stock's price is often unchanged, but that of a fund of bills is not.
  if (values.length === 0 || least < -band / 10 || (prices && most <= 0)) return false;
  if (values.length >= 3) return most - least < band;
  if (most > (prices ? band / 3 : band)) return false;
  throw refusal(
    `The column RF may be the risk-free rate or a stock, and ${count(values.length, "return")} cannot show which. ` +
      "Include earlier rows, or remove the column if it is the rate.",
  );
}

/** One column of percent or of prices among decimal returns would become the first factor, and swamp every figure. */
function refuseOtherUnits({ dates, assets, columns, values }: Panel, rates: readonly string[]): void {
  const rows = spaced([...dates.keys()], 100);
  const sizes = assets.map((asset, column) => {
    const sample = rows.map((row) => values[row * columns + column]).filter((value) => Math.abs(value) > 0);
    return sample.length < 10 || rates.includes(asset) ? NaN : typicalSize(sample);
  });
  const usual = median(sizes);
  // No asset typically moves by a quarter in a period in which the others move by a twentieth as much.
  const odd = assets.filter((_, column) => sizes[column] > Math.max(0.25, 20 * usual));
  if (odd.length === 0) return;
  throw refusal(
    `The values of ${listNames(odd)} are over 20 times the size of the other returns, as percent or prices would be. ` +
      "Convert or remove them.",
  );
}
