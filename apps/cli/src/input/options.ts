import { z } from "@eigenfolio/core";
import { returnsOptions, riskFreeFileOptions } from "@eigenfolio/io";

const input = returnsOptions.shape.input;
const path = z.string().min(1).meta({ format: "path" }).optional();

/** How to read a command's main file. The options of spelling apply to its side files too. */
export const inputOptions = returnsOptions.extend({ input: input.default("auto").describe(input.description ?? "") });

/** The risk-free rate, which turns total returns into excess returns. */
export const riskFreeOptions = z.object({
  riskFree: z
    .union([z.string().min(1), z.number()])
    .transform(String)
    .meta({ format: "path" })
    .optional()
    .describe("The risk-free rate to subtract: a file with an RF column, an annual rate such as 3%, or 0"),
  riskFreeInput: riskFreeFileOptions.shape.input.optional().describe(riskFreeFileOptions.shape.input.description ?? ""),
  riskFreeColumn: z.string().optional().describe("The column of --risk-free to read, if it is not RF"),
});

/** A file of observed factors. */
export const factorFileOptions = z.object({
  factorFile: path.describe("A file of observed factors, such as Fama and French's or sector ETFs' prices"),
  factorInput: input.optional().describe("What --factor-file holds, where that is in doubt"),
});

/** The side files of a trading strategy. */
export const tradingFileOptions = z.object({
  benchmark: path.describe("A file of a market index's prices or returns"),
  benchmarkInput: input.optional().describe("What --benchmark holds, where that is in doubt"),
  benchmarkColumn: z.string().optional().describe("The column of --benchmark to read, where it has several"),
  volume: path.describe("A file of the shares traded in each asset"),
  volumeColumn: z.string().optional().describe("The column of --volume to read, if it is not named volume"),
  sectors: path.describe("A file of each asset's sector ETF: ticker, etf"),
  members: path.describe("A file of when each asset was in the universe: ticker, from, to"),
  costs: path.describe("A file of each asset's one-way cost in basis points: ticker, bps"),
});

/** What is held now. */
export const holdingsOptions = z.object({
  holdings: path.describe("A file of the money held in each asset: ticker, value"),
});
