import { panelToCsv, recordsToCsv } from "@eigenfolio/io";
import { latestRecords, type StatArbResult } from "@eigenfolio/pipeline";

/** The full results of a run, by file name. */
export function statArbFiles(result: StatArbResult): Record<string, Iterable<string>> {
  const details = Object.entries(result.diagnostics).map(
    ([name, panel]) => [`score-${name.replace(/\W/g, "_")}.csv`, panelToCsv(panel)] as const,
  );
  const tripColumns = ["asset", "side", "opened", "closed", "periods", "priceReturn", "netReturn"];
  return {
    "latest.csv": recordsToCsv(latestRecords(result.latest)),
    "backtest.csv": recordsToCsv(backtestRecords(result)),
    "round-trips.csv": recordsToCsv(result.roundTrips, tripColumns),
    "scores.csv": panelToCsv(result.scores),
    "positions.csv": panelToCsv(result.positions),
    "weights.csv": panelToCsv(result.weights),
    "excluded.csv": recordsToCsv(result.excluded, ["asset", "reason", "from", "to"]),
    ...Object.fromEntries(details),
    ...(result.rejections.length > 0 && { "rejections.csv": recordsToCsv(result.rejections) }),
  };
}

function backtestRecords({ backtest, exposures }: StatArbResult) {
  const { dates, ruined, frozen, delisted, ...series } = backtest;
  const columns = Object.entries({ ...series, ...exposures });
  return dates.map((date, row) => ({
    date,
    ...Object.fromEntries(columns.map(([name, values]) => [name, values[row]])),
  }));
}
