import type { Overfitting, SweepResult, SweepRun } from "@eigenfolio/pipeline";
import { fixed, percent, printable, section, table } from "../../output/text.js";

type Column = readonly [heading: string, cell: (run: SweepRun) => string];

const columns: Record<SweepResult["study"], readonly Column[]> = {
  statarb: [
    ["Own Sharpe", ({ performance }) => fixed(performance?.sharpe)],
    ["Return a year", ({ performance }) => percent(performance?.cagr)],
    ["Volatility", ({ performance }) => percent(performance?.volatility)],
    ["Drawdown", ({ performance }) => percent(performance?.maxDrawdown)],
    ["Turnover", ({ performance }) => percent(performance?.meanTurnover)],
  ],
  factors: [
    ["Own Sharpe a period", ({ outOfSample }) => fixed(outOfSample?.maxSharpe, 3)],
    ["RMS alpha", ({ outOfSample }) => percent(outOfSample?.pricing?.rmsAlpha, 3)],
    ["Explained", ({ outOfSample }) => percent(outOfSample?.pricing?.explainedVariation)],
    ["Window, years", ({ windowYears }) => fixed(windowYears)],
  ],
};

/** The ranking, the failures and how far to trust the winner. */
export function sweepText(result: SweepResult, source: string, { top, store }: { top: number; store: string }): string {
  const { runs, reused, overfitting } = result;
  const failed = runs.filter(({ error }) => error !== undefined);
  const failures = failed.slice(0, top).map((run) => printable(`  ${nameOf(run)}: ${run.error ?? ""}`));
  return [
    printable(source) + (reused > 0 ? printable(`\n${reused} of ${runs.length} runs were already in ${store}`) : ""),
    ranking(result, top),
    ...(failed.length > 0 ? [section(`${failed.length} failed`, ...failures)] : []),
    ...(overfitting
      ? [verdict(overfitting), selectionText(overfitting, runs)]
      : ["No run has a Sharpe ratio to rank."]),
  ].join("\n\n");
}

function ranking({ study, axes, runs, dates, periodsPerYear }: SweepResult, top: number): string {
  const last = runs.length + 1;
  const finished = runs.filter(({ error }) => error === undefined).sort((a, b) => (a.rank ?? last) - (b.rank ?? last));
  const datesDiffer = finished.some(
    (run) => !run.ruined && (run.performance ?? run.outOfSample)?.periods !== dates.length,
  );
  const shown = columns[study].filter(([heading]) => datesDiffer || heading !== "Own Sharpe");
  const rows = finished
    .slice(0, top)
    .map((run) => [
      run.ruined ? "ruined" : String(run.rank ?? "n/a"),
      ...axes.map(({ name }) => String(run.parameters[name])),
      fixed(run.sharpe),
      ...shown.map(([, cell]) => cell(run)),
    ]);
  const basis = `${periodsPerYear ? "annualised" : "per-period"} ${study === "factors" ? "out-of-sample " : ""}Sharpe ratio`;
  return section(
    `${finished.length > top ? `The best ${top} of ` : ""}${finished.length} run${finished.length === 1 ? "" : "s"} by ${basis}, ${dates[0]} to ${dates[dates.length - 1]}`,
    table(
      ["Rank", ...axes.map(({ name }) => name), "Sharpe", ...shown.map(([heading]) => heading)],
      rows,
      1 + axes.length,
    ),
    ...(datesDiffer ? ["  Some runs start earlier. The columns after Sharpe cover each run's own dates."] : []),
  );
}

function verdict({ verdict: finding, deflatedSharpe: deflated, withoutSuspects }: Overfitting): string {
  const cleared = withoutSuspects && [
    ["Its Sharpe ratio without the suspect returns", fixed(withoutSuspects.sharpe)],
    ["Deflated Sharpe ratio without them", fixed(withoutSuspects.probability, 3)],
  ];
  return section(
    finding
      ? `The winner is ${finding === "significant" ? "" : "not "}significant`
      : "No verdict: the results with and without the suspect returns disagree",
    table(
      ["", ""],
      [
        ["Its Sharpe ratio", `${fixed(deflated.sharpe)} ± ${fixed(deflated.standardError)}`],
        ["Distinct trials", String(deflated.trials)],
        ["As lucky as this many independent ones", fixed(deflated.effectiveTrials, 1)],
        ["Best Sharpe ratio expected from luck alone", fixed(deflated.luckySharpe)],
        [`Deflated Sharpe ratio (significant from ${deflated.level})`, fixed(deflated.probability, 3)],
        ...(cleared ?? []),
      ],
    ),
  );
}

function selectionText({ selection }: Overfitting, runs: readonly SweepRun[]): string {
  if (selection.years.length === 0) return "The runs are too short to show how choosing from the past alone would do.";
  const rows = selection.years.map(({ from, chosen, pastSharpe, sharpe, ruined }) => [
    from,
    chosen === null ? "nothing" : nameOf(runs[chosen]),
    fixed(pastSharpe),
    ruined ? "ruined" : fixed(sharpe),
  ]);
  return section(
    `Choosing each year from the past alone gives a Sharpe ratio of ${fixed(selection.sharpe)}; the winner shows ${fixed(selection.winnerSharpe)} on the same dates`,
    table(["From", "Choice", "Sharpe before", "Sharpe that year"], rows, 2),
  );
}

function nameOf({ parameters }: SweepRun): string {
  return Object.entries(parameters)
    .map(([name, value]) => `${name}=${String(value)}`)
    .join(" ");
}
