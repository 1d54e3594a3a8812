import { backtestOptions } from "@eigenfolio/backtest";
import { pluginOption, tickOptions, z } from "@eigenfolio/core/host";
import { eigenportfolios } from "@eigenfolio/estimators";
import { allFactors, factorHedge, squareRootImpact, sScore, thresholds } from "@eigenfolio/signals";
import { sideDataOptions, universeOptions } from "@eigenfolio/windowing";
import { strategyOption } from "../settings/strategies.js";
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
  topAdv: z.int().min(2).optional().describe("At each refit, keep this many assets: those with the most value traded"),
  minPrice: z.number().positive().optional().describe("At each refit, leave out assets whose last price is below this"),
  liquidityWindow: z
    .int()
    .min(2)
    .default(60)
    .describe("The periods before a trade that give its usual volume and deviation"),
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

const share = (example: string) => ({ error: `it must be a fraction, at most 1: write ${example}` });

/** The options of a fund's size and limits, beside the backtest's own `maxLeverage` and `maxPosition`. */
export const fundOptions = z.object({
  costModel: pluginOption("costModel")
    .default(() => squareRootImpact())
    .describe("Prices each date's trades"),
  aum: z.number().positive().optional().describe("The fund's size in money, at which trades pay market impact"),
  maxParticipation: z
    .number()
    .positive()
    .max(1, share("0.05 for 5%"))
    .optional()
    .describe("Limit on a trade, as a share of the value usually traded in a period. It needs aum"),
  targetVolatility: z
    .number()
    .positive()
    .max(1, share("0.1 for 10% a year"))
    .optional()
    .describe("Size the book for this forecast volatility a year (0.1 is 10%)"),
  maxNet: z.number().min(0).optional().describe("Limit on long less short value, either way, as a share of equity"),
  maxGroupNet: z.number().min(0).optional().describe("The same limit for each group of assets that sectors labels"),
});

/** The options of `statArb`. */
export const statArbOptions = z.object({
  strategy: strategyOption,
  ...scoringOptions.shape,
  ...tradingOptions.shape,
  ...backtestOptions.shape,
  ...fundOptions.shape,
  capacity: z
    .array(z.number().positive())
    .optional()
    .describe("The other sizes to run for the capacity table; by default a tenth and ten times aum"),
  metrics: z.array(pluginOption("metric")).default([]).describe("Further figures to measure on the backtest"),
  history: z.boolean().default(true).describe("Keep every date's scores, positions, weights, holdings and costs"),
  scoreDetails: z.boolean().default(false).describe("Keep every date's κ, half-life, m, σ and reasons for rejection"),
  ...sideDataOptions.shape,
});

/** `statArb`'s options as a caller gives them. */
export type StatArbOptions = z.input<typeof statArbOptions>;

/** The scoring options once checked, with the periods in a year settled. */
export type ScoringSettings = z.output<typeof scoringOptions> & { readonly periodsPerYear: number };

/** `statArb`'s options once checked, with the periods in a year settled. */
export type StatArbSettings = z.output<typeof statArbOptions> & ScoringSettings;
