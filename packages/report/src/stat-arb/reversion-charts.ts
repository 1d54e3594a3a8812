import { periodName, type StatArbResult } from "@eigenfolio/pipeline";
import { histogram } from "../charts/histogram.js";
import type { Markup } from "../markup.js";

/** How fast the residuals revert, and how long trades lasted. */
export function reversionCharts({ latest, roundTrips, periodsPerYear }: StatArbResult): (Markup | false)[] {
  const unit = `${periodName(periodsPerYear)}s`;
  const halfLives = Object.hasOwn(latest.diagnostics, "halfLife")
    ? Object.keys(latest.sScores).map((asset) => latest.diagnostics.halfLife[asset])
    : [];
  const held = roundTrips.flatMap(({ closed, periods }) => (closed === null ? [] : periods));
  return [
    histogram(`Half-lives on ${latest.date}`, halfLives.filter(Number.isFinite), {
      x: `Half-life in ${unit}`,
      y: "Assets with a score",
    }),
    histogram("How long trades were held", held, { x: `Length in ${unit}`, y: "Closed trades" }),
  ];
}
