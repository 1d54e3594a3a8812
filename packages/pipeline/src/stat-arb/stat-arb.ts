import type { Panel, RunOptions } from "@eigenfolio/core";
import { createFold, type StatArbResult } from "./fold.js";
import type { StatArbOptions } from "./options.js";
import { setUpStatArb } from "./prepare.js";
import { scoreBlocks } from "./score-blocks.js";

/** Runs and backtests the statistical arbitrage of Avellaneda and Lee (2009) on simple returns. Gaps are allowed. */
export async function statArb(returns: Panel, options: StatArbOptions & RunOptions = {}): Promise<StatArbResult> {
  const { executor, signal, events, ...own } = options;
  const setup = setUpStatArb(returns, own);
  const { market, settings, firstRow } = setup;
  const fold = createFold(setup, events);
  const total = market.returns.rows - firstRow;
  let done = 0;
  for await (const block of scoreBlocks(market, settings, { executor, signal })) {
    block.warnings.forEach(fold.warn);
    for (const scored of block.dates) fold.step(scored);
    done += block.dates.length;
    events?.emit("progress", { stage: "Scoring and trading", done, total });
  }
  return fold.result();
}
