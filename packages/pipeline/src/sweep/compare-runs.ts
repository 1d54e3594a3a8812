import { deflatedSharpe, selectFromPast, sharpeOf } from "@eigenfolio/metrics";
import type { Combination } from "./grid.js";
import type { RunOutcome, RunRecord } from "./record.js";
import type { Overfitting, SweepResult, SweepRun } from "./result.js";
import type { Sweeping } from "./sweeping.js";

/** A distinct finished run, cut to the common dates. */
interface Trial {
  readonly record: RunRecord;
  /** Its first place among the runs. */
  readonly run: number;
  /** Up to its ruin, if it was ruined. */
  readonly lived: Float64Array;
  /** With zeros after ruin. */
  readonly returns: Float64Array;
  readonly sharpe: number | null;
  /** As `returns`, without the suspect returns. */
  readonly cleared: Float64Array;
}

/** Ranks runs over the dates that they share, and judges the winner. Runs with one outcome object are one trial. */
export function compareRuns(
  combinations: readonly Combination[],
  outcomes: readonly RunOutcome[],
  allDates: readonly string[],
  { level, sweeping }: { level: number; sweeping: Sweeping },
): Pick<SweepResult, "runs" | "dates" | "periodsPerYear" | "overfitting"> {
  const records = [...new Set(outcomes)].filter((outcome) => "returns" in outcome);
  const firstRow = Math.max(...records.map((record) => record.firstRow));
  const dates = allDates.slice(firstRow);
  const { periodsPerYear } = records[0];
  const trials = records.map((record): Trial => {
    const returns = new Float64Array(dates.length);
    const own = record.returns.slice(firstRow - record.firstRow);
    returns.set(own);
    const cleared = record.withoutSuspects ? new Float64Array(dates.length) : returns;
    cleared.set(record.withoutSuspects?.returns.slice(firstRow - record.firstRow) ?? []);
    const sharpe = record.ruined ? null : sharpeOf(returns, periodsPerYear);
    return { record, run: outcomes.indexOf(record), lived: returns.subarray(0, own.length), returns, sharpe, cleared };
  });
  const ranked = trials.filter(({ sharpe }) => sharpe !== null).sort((a, b) => (b.sharpe ?? 0) - (a.sharpe ?? 0));
  const ranks = new Map(ranked.map(({ record, sharpe }, place) => [record, { rank: place + 1, sharpe }]));

  const runs = combinations.map(({ parameters }, run): SweepRun => {
    const outcome = outcomes[run];
    if ("error" in outcome) return { parameters, rank: null, sharpe: null, error: outcome.error };
    const { figures, ruined, warnings } = outcome;
    const { rank = null, sharpe = null } = ranks.get(outcome) ?? {};
    return { parameters, rank, sharpe, ...figures, headline: sweeping.figuresOf(figures), ruined, warnings };
  });
  const overfitting = ranked.length > 0 ? overfittingOf(trials, ranked[0], dates, periodsPerYear, level) : null;
  return { runs, dates, periodsPerYear: periodsPerYear ?? null, overfitting };
}

function overfittingOf(
  trials: readonly Trial[],
  winner: Trial,
  dates: readonly string[],
  periodsPerYear: number | undefined,
  level: number,
): Overfitting {
  const deflated = deflatedSharpe(
    trials.map(({ returns }) => returns),
    { winner: trials.indexOf(winner), periodsPerYear, level },
  );
  const withoutSuspects = withoutSuspectsOf(trials, winner, periodsPerYear);
  const agrees = !withoutSuspects || (withoutSuspects.probability ?? 0) >= level === deflated.significant;
  const selection = selectFromPast(
    trials.map(({ lived }) => lived),
    dates,
    { periodsPerYear, ruined: trials.flatMap(({ record }, trial) => (record.ruined ? trial : [])) },
  );
  const winnerReturns = winner.returns.slice(dates.length - selection.dates.length);
  return {
    verdict: agrees ? (deflated.significant ? "significant" : "not-significant") : null,
    deflatedSharpe: { ...deflated, winner: winner.run },
    withoutSuspects,
    selection: {
      ...selection,
      years: selection.years.map((year) => ({
        ...year,
        chosen: year.chosen === null ? null : trials[year.chosen].run,
      })),
      winnerReturns,
      winnerSharpe: sharpeOf(winnerReturns, periodsPerYear),
    },
  };
}

function withoutSuspectsOf(
  trials: readonly Trial[],
  winner: Trial,
  periodsPerYear: number | undefined,
): Overfitting["withoutSuspects"] {
  if (!winner.record.withoutSuspects) return null;
  if (winner.record.withoutSuspects.ruined || sharpeOf(winner.cleared) === null)
    return { sharpe: null, probability: null };
  const { sharpe, probability } = deflatedSharpe(
    trials.map(({ cleared }) => cleared),
    { winner: trials.indexOf(winner), periodsPerYear },
  );
  return { sharpe, probability };
}
