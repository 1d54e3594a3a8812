import { byNameOption, z } from "@eigenfolio/core/host";

const costByAsset = byNameOption(
  z.number().min(0).lt(1e4),
  "it must be an object that gives each asset's name a cost from 0 up to 10000 basis points",
).meta({ type: "object", additionalProperties: { type: "number", minimum: 0 } });

const asFraction = { error: "it must be a fraction a year, under 1: write 0.03 for 3%" };

/** The options of a backtest. Rates are fractions a year. */
export const backtestOptions = z.object({
  positionSize: z.number().positive().default(0.02).describe("Share of equity that a weight of 1 stands for"),
  maxLeverage: z.number().positive().default(4).describe("Limit on the targets' gross value, as a multiple of equity"),
  maxPosition: z.number().positive().optional().describe("Limit on one asset's holding, as a share of equity"),
  costBps: z.number().min(0).lt(1e4).default(5).describe("Cost of a trade, in basis points of its value"),
  assetCostBps: costByAsset.optional().describe("Costs of single assets in basis points, by name; others pay costBps"),
  borrowFeeBps: z.number().min(0).default(0).describe("Fee on the value held short, in basis points a year"),
  cashRate: z
    .number()
    .gt(-1, asFraction)
    .lt(1, asFraction)
    .default(0)
    .describe("Interest earned on cash and paid on debt, as a fraction a year (0.03 is 3%)"),
  lag: z.int().min(0).default(0).describe("Periods between a decision and its trades"),
  delistingReturn: z
    .number()
    .min(-1)
    .default(0)
    .describe("Return that a delisted holding earns as it becomes cash (-0.3 is a 30% fall)"),
  /** The assets whose last return already is that of their delisting, and which so get no `delistingReturn`. */
  paidDelistings: z.array(z.string()).optional(),
});

/** A backtest's options as a caller gives them. */
export type BacktestOptions = z.input<typeof backtestOptions>;

/** A backtest's options once checked, with their defaults filled in. */
export type BacktestSettings = z.output<typeof backtestOptions>;
