import { timeOf, z } from "@eigenfolio/core/host";
import type { Labels } from "./layouts/long.js";

const textOrNumber = z.union([z.string(), z.number()]).transform(String);

const bound = textOrNumber.refine((text) => !Number.isNaN(timeOf(/^\d{4}$/.test(text) ? `${text}-01` : text)), {
  error: "it must be a year, month or day, such as 1963, 1963-07 or 1963-07-31",
});

/** How a file spells things, for the cases in which the file itself does not show it. */
export const spellingOptions = z.object({
  dateOrder: z.enum(["dmy", "mdy"]).optional().describe("How to read 01/02/2024 where no date in the file settles it"),
  decimal: z.enum(["point", "comma"]).optional().describe("The decimal mark, where no number in the file settles it"),
  encoding: z.string().default("utf-8").describe("The encoding of text files, such as windows-1252 or utf-16le"),
});

/** Which columns play which part, and which rows count. */
export const columnOptions = z.object({
  dateColumn: textOrNumber.optional().describe("The column that holds the dates"),
  assetColumn: z
    .union([z.string(), z.array(z.string()).min(1)])
    .optional()
    .describe("The column that names each row's asset, or several that do so together"),
  where: z
    .record(z.string(), z.union([textOrNumber, z.array(textOrNumber).min(1)]))
    .optional()
    .describe(
      "Keep only the rows with this value in this column, as in SERIES=EQ; repeat it for other values or columns",
    ),
});

/** Which part of a file to read. */
export const tableOptions = z.object({
  column: textOrNumber.optional().describe("The column or field that holds the values, such as RET or Close"),
  table: textOrNumber.optional().describe("Which table, sheet or archived file: its number, or words of its title"),
  ...columnOptions.shape,
  ...spellingOptions.shape,
});

/** The options of `readPanel`. */
export const panelOptions = z.object({
  from: bound.optional().describe("The first year, month or day to keep"),
  to: bound.optional().describe("The last year, month or day to keep"),
  ...tableOptions.shape,
});

/** The options of `readReturns`. */
export const returnsOptions = z.object({
  input: z
    .enum(["prices", "returns", "percent", "log-prices", "log-returns", "log-percent", "auto"])
    .describe("What the file holds: prices, returns (0.01) or percent (1.0); auto decides only if there is no doubt"),
  ...panelOptions.shape,
});

const { input } = returnsOptions.shape;

/** The options of a run's main file, which need not say what it holds. */
export const inputOptions = returnsOptions.extend({ input: input.default("auto").describe(input.description ?? "") });

/** The options of `readFactors` and `readBenchmark`. */
export const sideOptions = z.object({ input, ...tableOptions.shape });

/** The options of `readRiskFree`. */
export const riskFreeFileOptions = z.object({
  input: z
    .enum(["returns", "percent", "annual", "annual-percent", "prices", "auto"])
    .describe("What the risk-free file holds: each period's return, an annual yield (either may be percent) or prices"),
  ...tableOptions.shape,
});

/** How to read a file of named data. */
export const dataOptions = z.object({ input: z.enum(["labels", "events", "auto"]).optional(), ...tableOptions.shape });

/** What a file's numbers are. */
export type Input = "prices" | "returns" | "percent";
/** What the caller says that they are. */
export type GivenInput = z.output<typeof returnsOptions>["input"];
export type SpellingOptions = z.input<typeof spellingOptions>;
export type ColumnOptions = z.input<typeof columnOptions>;
export type PanelOptions = z.input<typeof panelOptions>;
export type ReturnsOptions = z.input<typeof returnsOptions>;
export type SideOptions = z.input<typeof sideOptions>;
export type TableOptions = z.input<typeof tableOptions>;
export type RiskFreeOptions = z.input<typeof riskFreeFileOptions>;

/** Checked options, and what the caller is looking for in a file with several fields. */
export type TableRequest = z.output<typeof tableOptions> & {
  readonly wanted?: Input | "volume" | "auto";
  /** Whether to leave out the split factors that the file has for the column. */
  readonly isRaw?: boolean;
  /** Every field of a long table is taken as it stands, and times of day are kept. Each label is given a code. */
  readonly asData?: { readonly codes: Labels; readonly input?: "labels" | "events" | "auto" };
};

/** What the caller said, but for the logarithm. */
export function unitOf(given: GivenInput): Input | "auto" {
  if (given === "log-prices") return "prices";
  return given === "log-returns" ? "returns" : given === "log-percent" ? "percent" : given;
}

/** The headings that the caller gave a part to. */
export function namedColumns({ dateColumn, assetColumn = [], where = {} }: TableRequest): string[] {
  return [dateColumn ?? [], assetColumn, Object.keys(where)].flat();
}
