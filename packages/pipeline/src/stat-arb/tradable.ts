import { InputError, listNames, type Estimator, type Warning } from "@eigenfolio/core/host";
import { dataOn, statusOf, universeOf, type Market, type Universe } from "@eigenfolio/windowing";
import { fewestAssets } from "./enough-assets.js";
import { createVolumes, readerOf } from "./terms.js";

type Screens = Partial<Record<"topAdv" | "minPrice", unknown>>;

interface Settings {
  readonly topAdv?: number;
  readonly minPrice?: number;
  readonly liquidityWindow: number;
  readonly corrWindow: number;
  readonly estimator: Estimator;
}

/** Refuses a screen that lacks its data. */
export function checkScreens({ data }: Market, { topAdv, minPrice }: Screens): void {
  const has = (name: string) => Object.hasOwn(data, name);
  if (topAdv !== undefined && !has("tradedValue") && !(has("volume") && has("prices"))) {
    throw new InputError(
      'topAdv ranks assets by the value traded. Give volume in shares beside prices, or the value itself as the data "tradedValue".',
      { options: ["topAdv", has("volume") ? "data" : "volume"] },
    );
  }
  if (minPrice !== undefined && !has("rawPrices") && !has("prices")) {
    throw new InputError('minPrice needs prices, and returns have none. Give them as the data "rawPrices".', {
      options: ["minPrice", "data"],
    });
  }
}

/** Says for which assets the price floor reads prices that may be adjusted. */
export function screenWarnings({ returns, data }: Market, { minPrice }: Screens): Warning[] {
  if (minPrice === undefined) return [];
  const quoted = new Set(data.rawPrices?.assets);
  const assets = returns.assets.filter((asset) => !quoted.has(asset));
  const message = data.prices
    ? `minPrice takes the prices of ${listNames(assets, 3)} to be as quoted at the time. If they are adjusted for later splits, it looks ahead: give unadjusted ones as the data "rawPrices".`
    : `There are no prices for ${listNames(assets, 3)}, so minPrice leaves them out.`;
  return assets.length > 0 ? [{ code: "adjusted-floor", message }] : [];
}

/**
 * Narrows a row's universe to the assets whose last price is at least `minPrice`, and then to the `topAdv` of them with
 * the greatest usual traded value. Rows are asked for in order. An unchanged universe is the same object again.
 */
export function createScreen(market: Market, settings: Settings): (universe: Universe, row: number) => Universe {
  const { topAdv, minPrice, corrWindow } = settings;
  if (topAdv === undefined && minPrice === undefined) return (universe) => universe;
  const { assets, dates } = market.returns;
  const volumes = createVolumes(market, settings);
  const lastPrices = createLastPrices(market, corrWindow);
  let latest: Universe | undefined;

  return (universe, row) => {
    const status = universe.status.slice();
    let columns = [...universe.columns];
    const keep = (kept: number[], reason: Parameters<typeof statusOf>[0]) => {
      for (const column of columns) status[column] = statusOf(reason);
      for (const column of (columns = kept)) status[column] = 0;
    };
    if (minPrice !== undefined) {
      const priceOf = lastPrices(row);
      keep(
        columns.filter((column) => priceOf(column) >= minPrice),
        "price too low",
      );
    }
    if (topAdv !== undefined) {
      const values = volumes.usual(row).tradedValues;
      // A tie goes by name, as a live session's columns may be in another order.
      const byValue = (a: number, b: number) => values[b] - values[a] || (assets[a] < assets[b] ? -1 : 1);
      keep(
        columns
          .filter((column) => values[column] > 0)
          .sort(byValue)
          .slice(0, topAdv),
        "too little traded",
      );
    }
    const fewest = fewestAssets(settings.estimator);
    if (columns.length < Math.min(fewest, universe.columns.length)) {
      const options = [...(topAdv === undefined ? [] : ["topAdv"]), ...(minPrice === undefined ? [] : ["minPrice"])];
      throw new InputError(
        `Only ${columns.length} of ${universe.columns.length} assets pass ${options.join(" and ")} on ${dates[row]}, but the factor model needs ${fewest}. ` +
          "Admit more, fit fewer factors, or give data that covers that date.",
        { options },
      );
    }
    if (!latest?.status.every((code, column) => code === status[column])) latest = universeOf(assets, status);
    return latest;
  };
}

/** Each asset's last price within `window` rows, so that a day without one ends no membership. */
function createLastPrices(market: Market, window: number): (row: number) => (column: number) => number {
  const { assets } = market.returns;
  const prices = new Float64Array(assets.length);
  const rows = new Float64Array(assets.length).fill(-Infinity);
  const reader = readerOf({ rawPrices: "byAsset?", prices: "byAsset?" });
  let end = 0;
  return (row) => {
    const quoted = new Set(market.data.rawPrices?.assets);
    const sources = assets.map((asset) => (quoted.has(asset) ? "rawPrices" : "prices"));
    for (end = Math.max(end, row + 1 - window); end <= row; end++) {
      const data = dataOn(market, reader, end, assets);
      sources.forEach((source, column) => {
        const values = data[source];
        if (values instanceof Float64Array && values[column] > 0)
          [prices[column], rows[column]] = [values[column], end];
      });
    }
    return (column) => (rows[column] > row - window ? prices[column] : NaN);
  };
}
