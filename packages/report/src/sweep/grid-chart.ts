import { joinNames } from "@eigenfolio/core/host";
import { cellText, fixed, sharpeCell, type SweepResult, type SweepRun } from "@eigenfolio/pipeline";
import { cell, text } from "@observablehq/plot";
import { colours, signColour } from "../charts/colours.js";
import { figure } from "../charts/figure.js";
import type { Markup } from "../markup.js";

/** Full colour would drown the figures in the cells. */
const strength = 0.55;

/** The Sharpe ratios over the grid's two longest axes. Where there are more, each cell shows its best run. */
export function gridChart({ axes, runs, periodsPerYear }: SweepResult): Markup {
  const [across, ...others] = axes.toSorted((a, b) => b.values.length - a.values.length);
  const down = others.at(0);
  const hidden = others.slice(1).filter(({ values }) => values.length > 1);
  const placeOf = (run: SweepRun, axis = across) => axis.values.indexOf(run.parameters[axis.name]);
  const x = (run: SweepRun) => placeOf(run);
  const y = (run: SweepRun) => (down ? placeOf(run, down) : 0);
  const worstFirst = runs.toSorted((a, b) => (b.rank ?? runs.length + 1) - (a.rank ?? runs.length + 1));
  const cells = [...new Map(worstFirst.map((run) => [`${x(run)} ${y(run)}`, run])).values()];
  const sharpeOf = ({ rank, sharpe }: SweepRun) => (rank === null ? 0 : (sharpe ?? 0));
  const reach = cells.reduce((most, run) => Math.max(most, Math.abs(sharpeOf(run))), 0) || 1;
  const [columns, rows] = [across.values.length, down?.values.length ?? 1];
  const rowHeight = Math.min(44, 640 / rows);
  return figure({
    title: `Sharpe ratio a ${periodsPerYear === null ? "period" : "year"}${hidden.length > 0 ? `, at the best ${joinNames(hidden.map(({ name }) => name))} for each cell` : ""}`,
    legend: [
      { low: cellText(fixed(-reach)), high: cellText(fixed(reach)), strength },
      { label: "Best run", colour: colours.ink, shape: "□" },
    ],
    wide: true,
    plot: (width) => ({
      height: 78 + rowHeight * rows,
      x: {
        type: "band",
        round: false,
        padding: 0.03,
        label: across.name,
        tickFormat: (column: number) => String(across.values[column]),
        tickSize: 0,
      },
      y: {
        type: "band",
        round: false,
        padding: 0.06,
        grid: false,
        label: down?.name ?? null,
        tickFormat: (row: number) => String(down?.values[row] ?? ""),
      },
      marks: [
        cell(cells, {
          x,
          y,
          fill: (run: SweepRun) => signColour(sharpeOf(run)),
          fillOpacity: (run: SweepRun) => (strength * Math.abs(sharpeOf(run))) / reach,
        }),
        cell(
          cells.filter(({ rank }) => rank === 1),
          { x, y, fill: "none", stroke: colours.ink, strokeWidth: 2 },
        ),
        text((width - 90) / columns > 50 && rowHeight > 17 ? cells : [], {
          x,
          y,
          text: (run: SweepRun) => cellText(sharpeCell(run)),
          fill: colours.ink,
        }),
      ],
    }),
  });
}
