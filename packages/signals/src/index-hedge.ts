import { defineHedge, z } from "@eigenfolio/core";
import { dot } from "@eigenfolio/linalg";

const options = z.object({}).describe("Sells the book's market beta in the benchmark, or else in all assets equally");

/** Hedges the market alone, with one instrument, as Avellaneda and Lee (2009) do with SPY in their backtests. */
export const indexHedge = defineHedge(
  "index",
  options,
  (_, { positions, marketBetas, benchmark }) => {
    const beta = dot(positions, marketBetas);
    if (benchmark !== undefined) return { weights: positions, instrumentWeights: new Map([[benchmark, -beta]]) };
    return { weights: positions.map((position) => position - beta / positions.length) };
  },
  import.meta.url,
  { needs: { benchmark: "series?" }, readOnly: true, ignoresCosts: true, version: 1 },
);
