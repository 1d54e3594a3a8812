import { groupBy, joinNames, type Warning } from "@eigenfolio/core/host";
import type { Grid } from "./grid.js";
import type { SweepResult } from "./result.js";

/** Options that describe the market, which a trader cannot choose. */
const assumptions = ["costBps", "assetCostBps", "borrowFeeBps", "delistingReturn"];

/** What a reader of the ranking must know, with each kind of the runs' own warnings once. */
export function sweepWarnings(grid: Grid, { runs, overfitting }: Pick<SweepResult, "runs" | "overfitting">): Warning[] {
  const warnings: Warning[] = [];
  const errors = runs.flatMap(({ error }) => error ?? []);
  if (errors.length > 0) {
    warnings.push({
      code: "failed-runs",
      message: `${errors.length} of ${runs.length} runs failed. The first: ${errors[0]}`,
    });
  }

  const swept = Object.keys(grid).flatMap((axis) => (grid[axis].length > 1 ? axis.split("+") : []));
  const assumed = joinNames(
    assumptions.filter((name) => swept.includes(name)),
    "or",
  );
  if (assumed) {
    const message = `You cannot choose ${assumed}, but the ranking favours the kindest value. To judge the winner, sweep again at the value you expect.`;
    warnings.push({ code: "swept-assumption", message });
  }

  if (overfitting?.verdict === null) {
    const message =
      "The winner's significance depends on returns that may be faults in the data, so it gets no verdict. Run it alone to see which.";
    warnings.push({ code: "suspect-returns", message });
  }

  const raised = runs.flatMap((run) => run.warnings ?? []);
  for (const [code, alike] of groupBy(raised, (warning) => warning.code)) {
    // Data or an option that some run uses is not unused.
    if (code.startsWith("unused-") && alike.length < runs.length - errors.length) continue;
    warnings.push({ code, message: `In ${alike.length} of ${runs.length} runs: ${alike[0].message}` });
  }
  return warnings;
}
