import { z } from "@eigenfolio/core";

const figure = z.number().nullable();

const quality = z.object({ rmsAlpha: figure, idiosyncraticVariance: figure, explainedVariation: figure });

const pricing = z.object({ periods: z.int(), maxSharpe: figure, pricing: quality.optional(), ...quality.shape });

const holding = z.object({ costBps: z.number(), netSharpe: z.number().optional() });

const shown = z.object({
  value: figure,
  to: z.number().optional(),
  unit: z.enum(["percent", "scientific"]).optional(),
  decimals: z.int(),
  shownAs: z.string().optional(),
  reason: z.string().optional(),
});

/** The figures of a run, under the names that its study gives them. */
export const figuresSchema = z.object({
  performance: z
    .object({
      periods: z.int(),
      totalReturn: z.number(),
      cagr: figure,
      volatility: figure,
      sharpe: figure,
      sortino: figure,
      maxDrawdown: z.number(),
      calmar: figure,
      meanTurnover: figure,
    })
    .optional(),
  windowYears: z.number().optional(),
  inSample: pricing.optional(),
  outOfSample: pricing.extend({ holding: holding.optional() }).optional(),
  headline: z.record(z.string(), z.union([z.string(), shown])).optional(),
  metrics: z.record(z.string(), z.union([z.number(), z.record(z.string(), z.number())])),
});

/** A run's own figures, over its own dates: `performance` for `statarb`, the two samples for `factors`, or else `headline`. */
export type Figures = z.output<typeof figuresSchema>;

/** The format in which runs are stored. Format 1 is the same without `withoutSuspects`, `windowYears`, `pricing`, `holding` and `headline`. */
export const recordFormat = 2;

const track = z.object({
  /** Excess returns, to the study's last period unless the run was ruined. */
  returns: z.array(z.number()),
  ruined: z.boolean(),
});

/** The stored form of a run. A change to it needs a new format. */
export const recordSchema = z.object({
  format: z.literal([1, recordFormat]),
  figures: figuresSchema,
  periodsPerYear: z.number().optional(),
  /** The study's period that the first of `returns` belongs to. */
  firstRow: z.int(),
  ...track.shape,
  /** What the same decisions earn without the suspect returns, if the run's periods have any. */
  withoutSuspects: track.optional(),
  warnings: z.array(z.object({ code: z.string(), message: z.string() })),
});

/** All that a sweep keeps of a finished run, as JSON data. */
export type RunRecord = z.output<typeof recordSchema>;

/** A finished run, or why it failed. */
export type RunOutcome = RunRecord | { readonly error: string };
