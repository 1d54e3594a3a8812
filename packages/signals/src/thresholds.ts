import { defineRule, InputError, z, type Today } from "@eigenfolio/core";

/** The cut-offs of the paper's rule, as magnitudes, and the size of a position. */
export const cutoffOptions = z.object({
  openLong: z.number().min(0).default(1.25).describe("Open a long when the score is below minus this"),
  openShort: z.number().min(0).default(1.25).describe("Open a short when the score is above this"),
  closeLong: z.number().min(0).default(0.5).describe("Close a long when the score is above minus this"),
  closeShort: z.number().min(0).default(0.75).describe("Close a short when the score is below this"),
  size: z.number().positive().default(1).describe("The size of each position"),
});

const options = cutoffOptions
  .extend({
    costCover: z
      .number()
      .positive()
      .optional()
      .describe("Open only if reverting to the closing score would earn this many times a round trip's cost"),
  })
  .describe("Opens on a large score, and closes when it has reverted or the fit is rejected");

/** The trading rule of Avellaneda and Lee (2009, section 4.1). A position that closes cannot reopen on the same date. */
export const thresholds = defineRule(
  "thresholds",
  options,
  (_, today, settings) => {
    const positions = nextPositions(today.scores, today.held, settings);
    if (settings.costCover) dropUnprofitableEntries(positions, today, settings.costCover, settings);
    return { positions };
  },
  import.meta.url,
  ({ costCover }) => ({ needs: {}, readOnly: true, ignoresCosts: costCover === undefined, version: 1 }),
);

type Cutoffs = z.output<typeof cutoffOptions>;

/** The signed positions that follow from those held and today's scores. */
export function nextPositions(scores: Float64Array, held: Float64Array, cutoffs: Cutoffs): Float64Array {
  const { openLong, openShort, closeLong, closeShort, size } = cutoffs;
  // Every comparison with NaN is false, so an asset with no score ends up flat.
  const positions = new Float64Array(scores.length);
  for (let asset = 0; asset < scores.length; asset++) {
    const s = scores[asset];
    if (held[asset] > 0) positions[asset] = s <= -closeLong ? size : 0;
    else if (held[asset] < 0) positions[asset] = s >= closeShort ? -size : 0;
    else if (s < -openLong) positions[asset] = size;
    else if (s > openShort) positions[asset] = -size;
  }
  return positions;
}

function dropUnprofitableEntries(positions: Float64Array, today: Today, costCover: number, cutoffs: Cutoffs): void {
  const { scores, held, costBps, diagnostics } = today;
  for (let asset = 0; asset < positions.length; asset++) {
    if (held[asset] !== 0 || positions[asset] === 0) continue;
    if (!diagnostics.sigmaEq) throw new InputError("costCover needs a scorer that reports sigmaEq, as s-score does.");
    const close = positions[asset] > 0 ? cutoffs.closeLong : cutoffs.closeShort;
    const reversion = (Math.abs(scores[asset]) - close) * diagnostics.sigmaEq[asset];
    if (reversion < (costCover * 2 * costBps[asset]) / 1e4) positions[asset] = 0;
  }
}
