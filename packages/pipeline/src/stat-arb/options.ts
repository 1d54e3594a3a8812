import { backtestOptions } from "@eigenfolio/backtest";
import { pluginOption, tickOptions, z } from "@eigenfolio/core";
import { eigenportfolios } from "@eigenfolio/estimators";
import { allFactors, factorHedge, sScore, thresholds } from "@eigenfolio/signals";
import { sideDataOptions, universeOptions } from "@eigenfolio/windowing";
import { membersOption } from "./members.js";

/** The options that decide the scores. Runs that agree on them and on the data can share their scores. */
export const scoringOptions = z.object({
  estimator: pluginOption("estimator")
    .default(() => eigenportfolios())
    .describe("The factor model"),
  transform: pluginOption("transform").optional().describe("Changes the returns for the signal only"),
  residualModel: pluginOption("residualModel")
    .default(() => allFactors())
    .describe("Takes the factors out of the returns"),
  scorer: pluginOption("scorer")
    .default(() => sScore())
    .describe("Turns residuals into scores"),
  corrWindow: z.int().min(4).default(252).describe("The periods that the factor model is fitted on"),
  residualWindow: z.int().min(4).default(60).describe("The periods that the residuals are fitted on"),
  refresh: z.int().min(1).default(1).describe("Refit the universe and the factor model once in this many periods"),
  ...universeOptions.shape,
  ...tickOptions.shape,
  members: membersOption.optional(),
  periodsPerYear: z.number().positive().optional().describe("By default from the dates, or 252 without dates"),
});

/** The options that turn scores into weights. */
export const tradingOptions = z.object({
  rule: pluginOption("rule")
    .default(() => thresholds())
    .describe("Turns scores into positions"),
  hedge: pluginOption("hedge")
    .default(() => factorHedge())
    .describe("Turns positions into weights"),
});

/** The options of `statArb`. */
export const statArbOptions = z.object({
  ...scoringOptions.shape,
  ...tradingOptions.shape,
  ...backtestOptions.shape,
  metrics: z.array(pluginOption("metric")).default([]).describe("Further figures to measure on the backtest"),
  history: z.boolean().default(true).describe("Keep every date's scores, positions and weights"),
  scoreDetails: z.boolean().default(false).describe("Keep every date's κ, half-life, m, σ and reasons for rejection"),
  ...sideDataOptions.shape,
});

/** `statArb`'s options as a caller gives them. */
export type StatArbOptions = z.input<typeof statArbOptions>;

/** The scoring options once checked, with the periods in a year settled. */
export type ScoringSettings = z.output<typeof scoringOptions> & { readonly periodsPerYear: number };

/** `statArb`'s options once checked, with the periods in a year settled. */
export type StatArbSettings = z.output<typeof statArbOptions> & ScoringSettings;
