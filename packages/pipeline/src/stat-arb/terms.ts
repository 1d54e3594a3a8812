import { costsOf, createLiquidity, type BacktestSettings, type Terms } from "@eigenfolio/backtest";
import { InputError, listNames, traitsOf, type Needs, type Plugin, type Warning, type z } from "@eigenfolio/core/host";
import { dataOn, pluginsIn, type Market } from "@eigenfolio/windowing";
import { holdable, holdableReturns } from "./holdable.js";
import type { fundOptions } from "./options.js";

/** The options that the terms of trading depend on. */
export type FundSettings = z.output<typeof fundOptions> & BacktestSettings & Windows;

type Windows = Readonly<Record<"corrWindow" | "liquidityWindow", number>>;

/** A reader of this named data and no more. */
export const readerOf = (needs: Needs) => ({
  needs,
  readsAnything: false,
  readsGaps: false,
  readOnly: true,
  ignoresCosts: false,
  lookback: Infinity,
  conditional: false,
});

/** A run's plugins, and one that stands for the run itself, which reads the data for its own costs, limits and groups. */
export function readersIn(settings: Partial<Record<"aum" | "topAdv" | "minPrice", unknown>>): Plugin[] {
  const needs: Needs = {
    volume: "byAsset?",
    tradedValue: "byAsset?",
    ...((settings.aum ?? settings.topAdv ?? settings.minPrice) !== undefined && { prices: "byAsset?" }),
    ...(settings.minPrice !== undefined && { rawPrices: "byAsset?" }),
    sectors: "labels?",
  };
  return [...pluginsIn(settings), { role: "costModel", name: "limits", options: {}, traits: readerOf(needs) }];
}

/** Refuses a size or a limit that lacks what it needs. */
export function checkFund({ data }: Market, { aum, maxParticipation, maxGroupNet }: FundSettings): void {
  const has = (name: string) => Object.hasOwn(data, name);
  const refuse = (message: string, ...options: string[]) => {
    throw new InputError(message, { options });
  };
  if (maxParticipation !== undefined && aum === undefined) {
    refuse("maxParticipation compares trades with volume, so it needs the fund's size. Give aum.", "aum");
  }
  if (aum !== undefined && !has("tradedValue") && !(has("volume") && has("prices"))) {
    const lack = has("volume") ? "Volume is in shares, and there are no prices" : "Give volume in shares beside prices";
    refuse(
      `aum needs the value traded in each asset. ${lack}. Or give the value itself, as the data "tradedValue".`,
      has("volume") ? "data" : "volume",
    );
  }
  if (maxGroupNet !== undefined && !has("sectors")) {
    refuse('maxGroupNet needs each asset\'s group. Give labels as the data "sectors".', "sectors");
  }
}

/** What the market's rows say of trading in all that a book can hold. Runs with one `liquidityWindow` can share it. */
export type Volumes = ReturnType<typeof createVolumes>;

/** Reads a market's volume. The window leaves room for the date itself, so that a live session holds all of it. */
export function createVolumes(market: Market, { liquidityWindow, corrWindow }: Windows) {
  const { names } = holdable(market);
  const returnsAt = holdableReturns(market);
  const source = ["tradedValue", "volume"].find((name) => Object.hasOwn(market.data, name));
  const read = (name: string, row: number) => {
    const values = dataOn(market, readerOf({ [name]: "byAsset" }), row, names)[name];
    return values instanceof Float64Array ? values : new Float64Array(names.length).fill(NaN);
  };
  /** A row's traded values or, failing those, its volumes. Undefined if there are neither. */
  const activity = lastOf((row) => (source === undefined ? undefined : read(source, row)));
  const liquidity = createLiquidity(names.length, Math.min(liquidityWindow, corrWindow - 1), (row) => {
    const values = source === "volume" ? read("prices", row) : new Float64Array(names.length).fill(1);
    const traded = activity(row);
    for (let asset = 0; asset < values.length; asset++) values[asset] *= traded ? traded[asset] : NaN;
    return { returns: returnsAt(row).slice(), values };
  });
  return { activity, usual: lastOf(liquidity) };
}

function lastOf<Result>(make: (row: number) => Result): (row: number) => Result {
  let last: { row: number; result: Result } | undefined;
  return (row) => (last = last?.row === row ? last : { row, result: make(row) }).result;
}

/**
 * The largest trades at a row, as shares of equity, or undefined if nothing limits them. Nothing trades without volume,
 * nor at a size without a past to cost it by. An instrument whose volume is unknown is taken to be liquid.
 */
export function maxTradesAt(row: number, volumes: Volumes, settings: FundSettings, instruments: readonly number[]) {
  const { aum, maxParticipation = Infinity } = settings;
  const usual = aum === undefined ? undefined : volumes.usual(row);
  const activity = volumes.activity(row);
  if (!activity || (!usual && !activity.includes(0))) return undefined;
  const maxTrades = new Float64Array(activity.length).fill(Infinity);
  for (let asset = 0; asset < maxTrades.length; asset++) {
    if (activity[asset] === 0) maxTrades[asset] = 0;
    else if (usual && aum) {
      const value = usual.tradedValues[asset];
      if (value > 0 && usual.deviations[asset] >= 0) maxTrades[asset] = (maxParticipation * value) / aum;
      else if (!(Number.isNaN(value) && instruments.includes(asset))) maxTrades[asset] = 0;
    }
  }
  return maxTrades;
}

/** Gives the terms of each row's trades, over all that a book can hold. Runs with the same costs can share it. */
export function createTerms(market: Market, settings: FundSettings, volumes: Volumes): (row: number) => Terms {
  const { costModel, aum } = settings;
  const { names: assets, places } = holdable(market);
  const costBps = costsOf(assets, settings);
  const traits = traitsOf(costModel);
  return lastOf((row) => {
    const date = market.returns.dates[row];
    const size = aum === undefined ? undefined : { aum, ...volumes.usual(row) };
    if (size && !size.tradedValues.some((value) => value > 0)) {
      const message = `No asset has a traded value in the periods before ${date}, so trades cannot be costed at aum.`;
      throw new InputError(`${message} Give volume that covers the returns' dates.`, { options: ["volume", "aum"] });
    }
    const shown = traits.readOnly ? { costBps, size } : structuredClone({ costBps, size });
    const quote = costModel.quote({ date, assets, ...shown, data: dataOn(market, traits, row, assets) });
    return {
      costBps: quote.costBps ?? costBps,
      impacts: quote.impacts,
      maxTrades: maxTradesAt(row, volumes, settings, places),
    };
  });
}

/** Says which assets a run with a size never trades, and which instruments it trades with no impact, for lack of volume. */
export function volumeWarnings(market: Market, { aum }: FundSettings): Warning[] {
  if (aum === undefined) return [];
  const { names, instruments } = holdable(market);
  const sources = Object.hasOwn(market.data, "tradedValue") ? ["tradedValue"] : ["volume", "prices"];
  const lists = sources.map((source) => new Set(market.data[source].assets));
  const unknown = names.filter((name) => lists.some((list) => !list.has(name)));
  const warning = (isInstrument: boolean, effect: string) => {
    const assets = unknown.filter((name) => instruments.includes(name) === isInstrument);
    return assets.length > 0
      ? [{ code: "no-volume", message: `There is no traded value for ${listNames(assets)}. ${effect}`, assets }]
      : [];
  };
  return [
    ...warning(false, "Without one, an asset cannot be costed at aum, and is not traded."),
    ...warning(true, "A hedge instrument without one is taken to be liquid, with no impact and no limit."),
  ];
}
