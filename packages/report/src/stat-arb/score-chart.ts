import { InputError, selectAssets, suggest, z } from "@eigenfolio/core/host";
import { count, type StatArbResult, type Strategy } from "@eigenfolio/pipeline";
import { dot, line, rect, ruleY } from "@observablehq/plot";
import { colours, signColour } from "../charts/colours.js";
import { figure } from "../charts/figure.js";
import type { Key } from "../charts/legend.js";
import { timeAxis } from "../charts/time-axis.js";
import type { Markup } from "../markup.js";

const cutoffs = z.object({
  openLong: z.number(),
  openShort: z.number(),
  closeLong: z.number(),
  closeShort: z.number(),
});

/** The periods that a chart shows: more would leave single trades too small to see. */
export const scoreSpan = 252;

/** The assets, from the most round trips to the fewest. */
export function mostTraded({ roundTrips, scores }: StatArbResult): { asset: string; trips: number }[] {
  const counts = new Map(scores.assets.map((asset) => [asset, 0]));
  for (const { asset } of roundTrips) counts.set(asset, (counts.get(asset) ?? 0) + 1);
  return [...counts].map(([asset, trips]) => ({ asset, trips })).sort((a, b) => b.trips - a.trips);
}

/** One asset's last 252 periods of S-scores, with the rule's cut-offs and trades. The run must have kept its `history`. */
export function scoreChart(result: StatArbResult, { rule }: Pick<Strategy, "rule">, asset: string): Markup {
  const { assets } = result.scores;
  // The rule goes on deciding after ruin, but nothing more is traded.
  const dates = result.scores.dates.slice(0, result.backtest.dates.length);
  if (!assets.includes(asset)) throw new InputError(`The run has no asset "${asset}". ${suggest(asset, assets)}`);
  const [scores, positions] = [result.scores, result.positions].map((panel) => selectAssets(panel, [asset]).values);
  const lastScored = scores.subarray(0, dates.length).findLastIndex(Number.isFinite);
  const end = lastScored < 0 || dates.length - lastScored < scoreSpan / 4 ? dates.length : lastScored + 2;
  const rows = [...dates.keys()].slice(Math.max(0, end - scoreSpan), end);
  const { places } = timeAxis(dates);
  const side = (row: number) => Math.sign(positions[row] || 0);
  const changes = rows.filter((row) => side(row) !== side(row - 1));
  const spells = [...new Set([rows[0], ...changes])]
    .map((row, index, starts) => ({ from: row, to: starts.at(index + 1) ?? end - 1 }))
    .filter(({ from }) => side(from) !== 0);
  const limits = cutoffs.safeParse(rule.options).data;
  const opening = limits ? [-limits.openLong, limits.openShort] : [];
  const closing = limits ? [-limits.closeLong, limits.closeShort] : [];
  const reach = Math.max(2, ...[...opening, ...rows.map((row) => scores[row] || 0)].map(Math.abs));
  const point = { x: (row: number) => places[row], y: (row: number) => scores[row] };
  const changesTo = (sign: number) => changes.filter((row) => side(row) === sign);
  const unscoredCloses = changesTo(0).filter((row) => Number.isNaN(scores[row]));
  const unscoredKey: Key = { label: "Closed with no score", colour: colours.ink, shape: "×" };
  const trips = result.roundTrips.filter((trip) => trip.asset === asset).length;
  const limitKeys: Key[] = [
    { label: "Opening cut-offs", colour: colours.grey, shape: "line" },
    { label: "Closing cut-offs", colour: colours.grey, shape: "dashed" },
  ];
  return figure({
    title: `${asset}: ${lastScored < 0 ? "never scored" : `${count(trips, "trade")} in the whole run`}`,
    wide: true,
    legend: [
      { label: "Long opened", colour: colours.blue, shape: "▲" },
      { label: "Short opened", colour: colours.orange, shape: "▼" },
      { label: "Closed", colour: colours.ink, shape: "○" },
      ...(unscoredCloses.length > 0 ? [unscoredKey] : []),
      ...(limits ? limitKeys : []),
    ],
    plot: () => ({
      height: 260,
      x: timeAxis(rows.map((row) => dates[row])).scale,
      y: { label: "S-score", domain: [-reach, reach], inset: 6, grid: false, tickSize: 3 },
      marks: [
        rect(spells, {
          x1: ({ from }: { from: number }) => places[from],
          x2: ({ to }: { to: number }) => places[to],
          fill: ({ from }: { from: number }) => signColour(side(from)),
          fillOpacity: 0.14,
        }),
        ruleY(opening, { stroke: colours.grey }),
        ruleY(closing, { stroke: colours.grey, strokeDasharray: "4 3" }),
        line(rows, { ...point, stroke: colours.ink, strokeWidth: 1.1 }),
        dot(changesTo(0), { ...point, stroke: colours.ink, strokeWidth: 1.2, fill: colours.page, r: 3 }),
        dot(unscoredCloses, { x: point.x, y: () => 0, symbol: "times", stroke: colours.ink, strokeWidth: 1.2, r: 3 }),
        dot(changesTo(1), { ...point, symbol: "triangle", fill: colours.blue, r: 4.5 }),
        dot(changesTo(-1), { ...point, symbol: "triangle", rotate: 180, fill: colours.orange, r: 4.5 }),
      ],
    }),
  });
}
