import type { StatArbResult } from "../../stat-arb/stat-arb.js";
import { latestRecords } from "../../stat-arb/latest-records.js";
import { statArbOptions } from "../../stat-arb/options.js";
import { statArb } from "../../stat-arb/stat-arb.js";
import { listSuspects } from "../../stat-arb/suspects.js";
import { statArbRuns } from "../../sweep/stat-arb-runs.js";
import { byDate } from "../by-date.js";
import { catalogue } from "../catalogue.js";
import { defineStudy, type Files, type Study } from "../study.js";
import { attributionFiles } from "./attribution.js";
import { statArbFindings } from "./findings.js";
import { lastLearned, learningFiles } from "./learning.js";

/** `statArb` as a study. */
export const statArbStudy: Study<typeof statArbOptions, StatArbResult> = defineStudy({
  name: "statarb",
  title: "Statistical arbitrage",
  summary: catalogue.statarb,
  options: statArbOptions,
  takes: "tradable",
  module: import.meta.url,
  run: (returns, options, { run, summaryOnly }) =>
    statArb(returns, { ...options, ...run, history: options.history && !summaryOnly }),
  findings: statArbFindings,
  json,
  files,
  sweep: statArbRuns,
});

/** All but the histories, which are too long for one document and go to files. */
function json({ dates, backtest, byAsset, learning, ...result }: StatArbResult) {
  const { scores, positions, weights, diagnostics, rejections, roundTrips, exposures, warnings, ...summary } = result;
  const { ruined, frozen, delisted } = backtest;
  return {
    from: dates[0],
    to: dates.at(-1),
    ...summary,
    learning: learning && lastLearned(learning),
    ruined,
    frozen,
    delisted,
  };
}

function files(result: StatArbResult): Files {
  const { dates, ruined, frozen, delisted, ...series } = result.backtest;
  const details = Object.entries(result.diagnostics).map(
    ([name, panel]) => [`score-${name.replace(/\W/g, "_")}.csv`, panel] as const,
  );
  const doubt = result.latestSuspects.length > 0 && listSuspects(result.latestSuspects);
  const tripColumns = ["asset", "side", "opened", "closed", "periods", "priceReturn", "netReturn"];
  return {
    "latest.csv": latestRecords(result.latest).map((record) => (doubt ? { ...record, doubt } : record)),
    "backtest.csv": byDate(dates, { ...series, ...result.exposures }),
    "round-trips.csv": { columns: tripColumns, records: result.roundTrips },
    "scores.csv": result.scores,
    "positions.csv": result.positions,
    "weights.csv": result.weights,
    "holdings.csv": result.byAsset.holdings,
    "trades.csv": result.byAsset.trades,
    ...attributionFiles(result.attribution),
    "excluded.csv": { columns: ["asset", "reason", "from", "to"], records: result.excluded },
    ...(result.learning && learningFiles(result.learning)),
    ...Object.fromEntries(details),
    ...(result.rejections.length > 0 && { "rejections.csv": result.rejections }),
  };
}
