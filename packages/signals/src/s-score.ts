import { defineScorer, z } from "@eigenfolio/core";
import { transient, zeroVector } from "@eigenfolio/linalg";
import { criticalSlope } from "./critical-slope.js";
import { fitOrnsteinUhlenbeck, type OrnsteinUhlenbeckFit } from "./ornstein-uhlenbeck.js";

/** The options of `sScore`. */
export const sScoreOptions = z
  .object({
    minKappa: z
      .number()
      .min(0)
      .optional()
      .describe("The slowest reversion accepted, a year; by default, within half the residual window"),
    falseAcceptance: z
      .number()
      .min(0.001)
      .lt(1)
      .optional()
      .describe("Accept only reversion so fast that this share of residuals with none would pass, such as 0.05"),
    centering: z
      .enum(["scaled", "paper", "none"])
      .default("scaled")
      .describe("Remove the cross-sectional mean of m/σ (scaled), of m (paper), or nothing"),
    slope: z.enum(["ols", "autocorrelation"]).default("ols").describe("How the AR(1) slope is estimated"),
    drift: z.boolean().default(false).describe("Take each residual's drift, α/(κσ), off its score"),
  })
  .describe("How many deviations an asset's cumulative residual stands from its equilibrium");

/** The S-score (Avellaneda and Lee 2009, section 4.1) or, with `drift`, the modified S-score (section 4.2). */
export const sScore = defineScorer(
  "s-score",
  sScoreOptions,
  ({ residuals, intercepts, periodsPerYear }, options) =>
    transient(() => {
      const { minKappa = (2 * periodsPerYear) / residuals.rows, falseAcceptance, centering, slope, drift } = options;
      const maxSlope = falseAcceptance === undefined ? 1 : criticalSlope(residuals.rows, slope, falseAcceptance);
      const fit = fitOrnsteinUhlenbeck(residuals, { periodsPerYear, slope });
      const { kappa, halfLife, m, sigmaEq, level } = fit;
      const rejections: (string | undefined)[] = [];

      let accepted = 0;
      let sum = 0;
      for (let asset = 0; asset < m.length; asset++) {
        rejections.push(rejectionOf(fit, asset, minKappa, maxSlope));
        if (rejections[asset]) continue;
        accepted++;
        sum += centering === "scaled" ? m[asset] / sigmaEq[asset] : m[asset];
      }
      const centre = centering === "none" ? 0 : sum / accepted;

      const scores = zeroVector(m.length);
      for (let asset = 0; asset < m.length; asset++) {
        const bias = centering === "scaled" ? centre * sigmaEq[asset] : centre;
        const trend = drift ? (intercepts[asset] * periodsPerYear) / kappa[asset] : 0;
        scores[asset] = rejections[asset] ? NaN : (level[asset] - (m[asset] - bias) - trend) / sigmaEq[asset];
      }
      return { scores, rejections, diagnostics: { kappa, halfLife, m, sigmaEq } };
    }),
  import.meta.url,
  { needs: {}, readOnly: true, version: 1 },
);

function rejectionOf(
  { slope, kappa, sigmaEq }: OrnsteinUhlenbeckFit,
  asset: number,
  minKappa: number,
  maxSlope: number,
) {
  if (Number.isNaN(slope[asset])) return "no residual variation";
  if (slope[asset] <= 0) return "no persistence";
  if (slope[asset] >= 1) return "does not revert";
  if (!(kappa[asset] > minKappa)) return "reverts too slowly";
  if (slope[asset] >= maxSlope) return "reversion could be chance";
  return sigmaEq[asset] > 0 ? undefined : "no residual variation";
}
