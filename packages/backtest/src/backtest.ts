import {
  checkReturns,
  describeCell,
  indicesOf,
  InputError,
  isPanel,
  listNames,
  parseOptions,
  periodsPerYearOf,
  selectAssets,
  sliceRows,
  tickOptions,
  withoutImpossibleTicks,
  z,
  type ImpossibleTick,
  type Panel,
  type Warning,
} from "@eigenfolio/core/host";
import { createAccount } from "./account.js";
import { checkCosts } from "./costs-of.js";
import { delistingsOf } from "./delistings.js";
import { createLedger, type RoundTrip } from "./ledger.js";
import { backtestOptions } from "./options.js";
import type { BacktestResult } from "./result.js";

const schema = backtestOptions.extend({
  ...tickOptions.shape,
  periodsPerYear: z.number().positive().optional().describe("Periods in a year; by default, what the dates imply"),
});

/**
 * Trades towards each row of `weights` at its date's close, so that the row earns the next period's returns.
 * Assets and dates are matched by name. The run goes from the first date of `weights` to the last of `returns`,
 * and on a date without a row the last targets stand. A delisted asset's holding becomes cash, and an
 * impossible tick is a missing price.
 */
export function backtest(
  returns: Panel,
  weights: Panel,
  options?: z.input<typeof schema>,
): BacktestResult & {
  readonly roundTrips: readonly RoundTrip[];
  readonly ticks: readonly ImpossibleTick[];
  readonly warnings: readonly Warning[];
} {
  const { periodsPerYear = periodsPerYearOf(returns.dates), ...settings } = parseOptions(schema, options, "backtest");
  checkReturns(returns);
  checkWeights(weights, returns);
  checkCosts(weights.assets, settings);
  const { returns: whole, ticks, warnings } = withoutImpossibleTicks(selectAssets(returns, weights.assets), settings);
  const held = sliceRows(whole, returns.dates.indexOf(weights.dates[0]));
  const holdable = { assets: weights.assets, delistings: delistingsOf(held), periodsPerYear };
  const account = createAccount(holdable, settings);
  const ledger = createLedger(weights.assets, settings, holdable);
  let decision = 0;
  for (const [row, date] of held.dates.entries()) {
    if (date === weights.dates[decision + 1]) decision++;
    account.step(date, rowOf(held, row), rowOf(weights, decision));
    ledger.step(date, rowOf(held, row), rowOf(weights, decision));
    if (account.equity() === 0) break;
  }
  return { ...account.result(), roundTrips: ledger.roundTrips(), ticks, warnings };
}

function rowOf(panel: Panel, row: number): Float64Array {
  return sliceRows(panel, row, row + 1).values;
}

function checkWeights(weights: Panel, returns: Panel): void {
  if (!isPanel(weights)) throw new InputError("Weights must be a panel. Make one with createPanel({ values }).");
  const fault = weights.values.findIndex((weight) => !Number.isFinite(weight));
  if (fault >= 0) throw new InputError(`The weight of ${describeCell(weights, fault)}. Use 0 for no position.`);
  const rows = indicesOf(weights.dates, returns.dates);
  const unknown = weights.dates.filter((_, row) => rows[row] < 0);
  if (unknown.length > 0) throw new InputError(`There are weights but no returns for ${listNames(unknown)}.`);
}
