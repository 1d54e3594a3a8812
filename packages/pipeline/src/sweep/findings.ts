import { fewestReliablePeriods } from "@eigenfolio/metrics";
import {
  cellText,
  count,
  fixed,
  percent,
  say,
  shortPercent,
  span,
  table,
  tooShort,
  unless,
} from "../findings/index.js";
import type { Cell, Figure, Findings, Headline, Table } from "../findings/index.js";
import type { Overfitting, SweepResult, SweepRun } from "./result.js";

const mostRows = 500;

/** Which run of a sweep won, and how much of that is luck. A terminal shows the `top` runs. */
export function sweepFindings(result: SweepResult, top = 20): Findings {
  const { overfitting, study } = result;
  return {
    title: `Sweep of ${study}`,
    verdicts: [
      ...(overfitting ? winnerVerdicts(result, overfitting) : ["No run has a Sharpe ratio, so there is no winner."]),
      ...casualties(result),
    ],
    headline: overfitting ? headline(result, overfitting) : [],
    tables: [runsTable(result, top), failuresTable(result, top), selectionTable(result)],
  };
}

/** A run's Sharpe ratio, or why it has none. */
export function sharpeCell({ error, ruined, sharpe }: Pick<SweepRun, "error" | "ruined" | "sharpe">): Cell {
  return error === undefined ? (ruined ? "ruined" : fixed(sharpe)) : "failed";
}

const unitOf = ({ periodsPerYear }: SweepResult) => (periodsPerYear === null ? "a period" : "a year");
const isTooShort = ({ dates }: { readonly dates: readonly string[] }) => dates.length < fewestReliablePeriods;

function parameterCells({ parameters }: SweepRun): Record<string, string> {
  return Object.fromEntries(Object.entries(parameters).map(([name, value]) => [name, String(value)]));
}

function winnerVerdicts(result: SweepResult, overfitting: Overfitting): string[] {
  const { runs, dates, periodsPerYear } = result;
  const {
    deflatedSharpe: { winner, sharpe, trials },
    withoutSuspects: cleared,
  } = overfitting;
  const best = Object.entries(parameterCells(runs[winner])).map(([name, value]) => `${name} = ${value}`);
  const finished = runs.filter(({ error }) => error === undefined).length;
  const same =
    trials < finished
      ? ` Some runs come to the same options, so the ${finished} that finished count as ${count(trials, "distinct run")}.`
      : "";
  const deflated =
    cleared?.probability && !isTooShort(result)
      ? say`, and its deflated Sharpe ratio ${percent(cleared.probability)}`
      : "";
  return [
    say`Of ${count(runs.length, "run")} over ${span(dates, periodsPerYear)}, the best was ${best.join(", ")}, with a Sharpe ratio of ${fixed(sharpe)} ${unitOf(result)}.${same}`,
    ...(isTooShort(result) ? [tooShort] : [luckVerdict(overfitting), selectionVerdict(overfitting)]),
    ...(cleared
      ? [say`Without the suspect returns, the best run's Sharpe ratio is ${fixed(cleared.sharpe)}${deflated}.`]
      : []),
  ];
}

function casualties({ runs }: SweepResult): string[] {
  const counts = {
    failed: runs.filter(({ error }) => error !== undefined).length,
    "lost everything": runs.filter(({ ruined }) => ruined).length,
  };
  return Object.entries(counts).flatMap(([fate, number]) =>
    number > 0 ? `${count(number, "run")} ${fate}, and so took no part in the ranking.` : [],
  );
}

function luckVerdict(overfitting: Overfitting): string {
  const { sharpe, luckySharpe, level, significant } = overfitting.deflatedSharpe;
  if (!overfitting.verdict) return "The results with and without the suspect returns disagree, so there is no verdict.";
  if (sharpe <= 0) return "The winner is not significant: even the best run had no edge.";
  const opening = say`With no edge at all, the best of these runs would be expected to show ${fixed(luckySharpe)}. The deflated Sharpe ratio is ${deflatedFigure(overfitting)}`;
  return significant
    ? `${opening}, which passes the ${shortPercent(level)} bar. The winner is significant: the search alone does not explain it.`
    : `${opening}, short of the ${shortPercent(level)} bar. The winner is not significant, and may be luck.`;
}

/** The deflated Sharpe ratio, which is a probability. Rounding lifts it neither to certainty nor to the bar. */
function deflatedFigure({ deflatedSharpe: { probability, level, significant } }: Overfitting): Figure {
  const figure = percent(probability);
  if (!significant && cellText(figure) === cellText(percent(level)))
    return { ...figure, shownAs: `< ${shortPercent(level)}` };
  return probability > 0.999 ? { ...figure, shownAs: "> 99.9%" } : figure;
}

/** Why choosing from the past has no Sharpe ratio, if it has none. */
function selectionCaveat({ selection }: Overfitting): string | undefined {
  if (selection.years.some(({ ruined }) => ruined)) return "lost everything";
  if (isTooShort(selection)) return "cannot be tested on so short a history";
  return selection.sharpe === null ? "gave returns that do not vary" : undefined;
}

function selectionVerdict(overfitting: Overfitting): string {
  const { sharpe, winnerSharpe } = overfitting.selection;
  const outcome = say`gave a Sharpe ratio of ${fixed(sharpe)}, against ${fixed(winnerSharpe)} for the winner in hindsight over the same dates`;
  return `Choosing each year's options from earlier years alone ${selectionCaveat(overfitting) ?? outcome}.`;
}

/** The figures that discount the winner for the search that found it. */
function headline(result: SweepResult, overfitting: Overfitting): Headline[] {
  const { sharpe, standardError, luckySharpe, trials, effectiveTrials, significant, level } =
    overfitting.deflatedSharpe;
  const doubt = overfitting.verdict ? undefined : "it depends on suspect returns";
  const [{ selection }, caveat] = [overfitting, selectionCaveat(overfitting)];
  return [
    {
      label: "Best Sharpe ratio",
      value: fixed(sharpe),
      detail: say`${unitOf(result)}; standard error ${fixed(standardError)}`,
    },
    {
      label: "Best by luck alone",
      value: fixed(luckySharpe),
      detail: say`${count(trials, "distinct run")}, worth ${fixed(effectiveTrials, 1)} independent`,
    },
    {
      label: "Deflated Sharpe ratio",
      value: unless(isTooShort(result) ? "the sample is too short" : doubt, deflatedFigure(overfitting)),
      detail:
        doubt || isTooShort(result) ? "" : `${significant ? "passes" : "short of"} the ${shortPercent(level)} bar`,
    },
    {
      label: "Sharpe without hindsight",
      value: unless(caveat && `it ${caveat}`, fixed(selection.sharpe)),
      detail: caveat ? "" : `from ${selection.dates[0]} on`,
    },
  ];
}

function runsTable({ runs, basis, overfitting }: SweepResult, top: number): Table {
  const last = runs.length + 1;
  const finished = runs.filter(({ error }) => error === undefined).sort((a, b) => (a.rank ?? last) - (b.rank ?? last));
  const shown = finished.slice(0, Math.max(mostRows, top));
  const title =
    shown.length < finished.length ? `The best ${shown.length} of ${count(finished.length, "run")}` : "The runs";
  const note = `Sharpe ratios are ${basis}, over the dates that all runs share. The later columns cover each run's own dates.`;
  const isRanked = overfitting !== null || finished.some(({ ruined }) => ruined);
  return table(
    { id: "runs", title, note: isRanked ? note : undefined, terminalRows: top },
    shown.map((run) => ({
      Rank: isRanked ? fixed(run.rank, 0) : undefined,
      ...parameterCells(run),
      Sharpe: isRanked ? sharpeCell(run) : undefined,
      ...run.headline,
    })),
  );
}

function failuresTable({ runs }: SweepResult, top: number): Table {
  const failed = runs.filter(({ error }) => error !== undefined).slice(0, Math.max(mostRows, top));
  return table(
    { id: "failures", title: "Runs that failed", terminalRows: top },
    failed.map((run) => ({ ...parameterCells(run), Error: run.error })),
  );
}

function selectionTable({ runs, overfitting }: SweepResult): Table {
  const note = "Each year follows the run that was best before it began. The gap to the winner is what hindsight adds.";
  return table(
    { id: "selection", title: "Choosing without hindsight", note },
    (overfitting?.selection.years ?? []).map((year) => ({
      From: year.from,
      ...Object.fromEntries(Object.keys(runs[0].parameters).map((name) => [name, "none"])),
      ...(year.chosen !== null && parameterCells(runs[year.chosen])),
      "Sharpe before": fixed(year.pastSharpe),
      "Sharpe that year": sharpeCell(year),
    })),
  );
}
