import { sliceRows, type Panel } from "@eigenfolio/core";
import { readReturns } from "@eigenfolio/io/node";
import { rowOf } from "@eigenfolio/linalg";
import { createSession, statArb, sweep } from "@eigenfolio/pipeline";
import type { Setting } from "./setting.js";
import { figure, head, row } from "./table.js";
import { bestOf } from "./timing.js";

const opens = [1, 1.25, 1.5, 1.75, 2];
const closes = [0, 0.25, 0.5, 0.75, 0.9];
const grid = { "openLong+openShort": opens, "closeLong+closeShort": closes, costBps: [0, 2, 5, 10] };

/** Prints the times of a backtest and a sweep on the file of prices, through the library. */
export async function trading(setting: Setting): Promise<void> {
  const { executor } = setting;
  const { returns } = await readReturns(await setting.prices(), { input: "prices" });
  const one = await bestOf(() => statArb(returns, { executor }));
  const many = await bestOf(() => sweep(returns, { study: "statarb", grid, executor }));
  head(`Trading, ${returns.rows} × ${returns.columns}`, "Time", "Backtests");
  row("One backtest", figure(one.ms), "1");
  row(`A sweep of ${many.result.runs.length} cut-offs and costs`, figure(many.ms), figure(many.ms / one.ms));
}

/** Prints the time of a live update on the file of prices. */
export async function live(setting: Setting): Promise<void> {
  const { returns } = await readReturns(await setting.prices(), { input: "prices" });
  const updates = [];
  while (updates.length < setting.rounds) updates.push(await medianUpdate(returns));
  head(`Live, ${returns.columns} assets`, "Time");
  row("A live update", figure(Math.min(...updates.map(({ pushMs }) => pushMs))));
  row("The same, with its orders", figure(Math.min(...updates.map(({ totalMs }) => totalMs))));
}

/** The last 100 periods, one at a time, for an account that carries out its orders. */
async function medianUpdate(returns: Panel): Promise<{ pushMs: number; totalMs: number }> {
  const first = Math.max(0, returns.rows - 400);
  const session = createSession();
  const past = sliceRows(returns, first, returns.rows - 100);
  // The file's own jumps are real.
  await session.catchUp(past, { confirm: [...past.dates, ...past.assets] });
  const holdings: Record<string, number> = {};
  const times = returns.dates.slice(-100).map((date, step) => {
    const values = rowOf(returns, returns.rows - 100 + step);
    const period = { date, returns: new Map(returns.assets.map((asset, column) => [asset, values[column]])) };
    const confirm = [date, ...returns.assets];
    const start = performance.now();
    session.push(period, { confirm });
    const pushMs = performance.now() - start;
    const { orders } = session.orders({ equity: 1e6, holdings });
    const totalMs = performance.now() - start;
    for (const { asset, target } of orders) holdings[asset] = target;
    return { pushMs, totalMs };
  });
  session.release();
  const median = (key: "pushMs" | "totalMs") => times.map((each) => each[key]).sort((a, b) => a - b)[times.length / 2];
  return { pushMs: median("pushMs"), totalMs: median("totalMs") };
}
