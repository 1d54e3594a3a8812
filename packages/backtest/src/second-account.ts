import type { Account, TradingDay } from "./account.js";
import type { BacktestResult } from "./result.js";

/** As much of an account's history as is needed to judge it. */
export type Track = Pick<BacktestResult, "returns" | "turnover" | "ruined">;

/**
 * Makes a second account, which follows the first's decisions but earns other returns on some dates. It costs almost
 * nothing. Two accounts that hold the same shares of their equity earn the same, as impact is at one fixed size. So it
 * runs only from a date with other returns until trading has brought the two together again, which it may never do
 * where orders leave assets alone.
 */
export function createSecondAccount(first: Account) {
  const spells: { start: number; account: Account }[] = [];
  let apart: Account | undefined;
  let period = 0;
  return {
    /** Call it before the first account's step. `other` is given on the dates where the returns differ. */
    step(day: TradingDay, order: Float64Array, other: Float64Array | undefined) {
      if (apart && holdAlike(apart, first)) apart = undefined;
      if (other && !apart && first.equity() > 0) {
        apart = first.fork();
        spells.push({ start: period, account: apart });
      }
      apart?.open(other ? { ...day, returns: other } : day);
      apart?.close(order);
      period++;
    },
    /** Its history, given the first account's. */
    track(given: Track): Track {
      const parts = spells.map(({ start, account }) => ({ start, ...account.result() }));
      const last = apart && parts.at(-1);
      const spliced = (name: "returns" | "turnover") => {
        const series = new Float64Array(last ? last.start + last[name].length : given[name].length);
        series.set(given[name].subarray(0, series.length));
        for (const part of parts) series.set(part[name], part.start);
        return series;
      };
      return { returns: spliced("returns"), turnover: spliced("turnover"), ruined: (last ?? given).ruined };
    },
  };
}

/** A ruined account is like no other. */
function holdAlike(one: Account, other: Account): boolean {
  const [mine, theirs] = [one.equity(), other.equity()];
  return one.holdings.every((value, asset) => Math.abs(value / mine - other.holdings[asset] / theirs) < 1e-14);
}
