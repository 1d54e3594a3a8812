import { InputError, isInputError, type Panel, type z } from "@eigenfolio/core";
import * as io from "@eigenfolio/io/node";
import type {
  factorFileOptions,
  holdingsOptions,
  inputOptions,
  riskFreeOptions,
  tradingFileOptions,
} from "./options.js";

type With<Schema extends z.ZodObject> = z.output<Schema> & io.SpellingOptions;
type Rates = z.output<typeof riskFreeOptions> & Pick<io.Calendar, "periodsPerYear"> & io.SpellingOptions;
type Trading = Partial<With<typeof tradingFileOptions>> & io.ColumnOptions;

/** A command's main file as it was read, with no search for problems. */
export function readInput(file: string, options: z.input<typeof inputOptions>): Promise<io.Reading> {
  const { input = "auto", column, table, from, to } = options;
  return io.readReturns(file, { input, column, table, from, to, ...columnsOf(options), ...spellingOf(options) });
}

/** A command's main file. Its warnings hold every problem that `inspect` finds. */
export async function loadReturns(file: string, options: z.input<typeof inputOptions>): Promise<io.Reading> {
  const reading = await readInput(file, options);
  return { ...reading, warnings: io.inspect(reading).problems };
}

/** The returns less the risk-free rate, which must be given if they are known to be total returns. */
export async function loadExcessReturns(
  reading: io.Reading,
  options: Rates,
): Promise<{ returns: Panel; description: string }> {
  const riskFree = await loadRiskFree(reading, options);
  if (riskFree === undefined && reading.totalReturns) {
    throw new InputError(
      "These are total returns, which would inflate the Sharpe ratios. Give the risk-free rate to subtract: " +
        "a file such as french:F-F_Research_Data_Factors (add _daily for days), an annual rate such as 3%, or 0.",
      { options: ["riskFree"] },
    );
  }
  const rate =
    typeof riskFree === "number"
      ? `of ${Number((100 * riskFree).toPrecision(6))}% a year`
      : `from ${options.riskFree ?? "French's library"}`;
  return {
    returns: io.excessReturns(reading.returns, riskFree ?? 0, reading.prices, options.periodsPerYear),
    description: riskFree === undefined ? "taken to be excess returns" : `less a risk-free rate ${rate}`,
  };
}

/** The factors' returns. Those from prices are made excess returns if the command has a risk-free rate. */
export function loadFactorFile(
  reading: io.Reading,
  options: z.output<typeof factorFileOptions> & Rates,
): Promise<Panel | undefined> {
  return loadSide(options.factorFile, { input: "factorInput" }, async (file) => {
    const request = { input: options.factorInput ?? "auto", ...spellingOf(options) };
    return io.readFactors(file, calendarOf(reading, options), request, await loadRiskFree(reading, options));
  });
}

/** The index's returns, in one column. */
export function loadBenchmark(reading: io.Reading, options: Trading): Promise<Panel | undefined> {
  const request = { input: options.benchmarkInput ?? "auto", column: options.benchmarkColumn, ...spellingOf(options) };
  return loadSide(options.benchmark, { input: "benchmarkInput", column: "benchmarkColumn" }, (file) =>
    io.readBenchmark(file, reading, request),
  );
}

/** The shares traded, with a column for each of the returns' assets. The file may be laid out like the main one. */
export function loadVolume(reading: io.Reading, options: Trading): Promise<Panel | undefined> {
  const request = { column: options.volumeColumn, ...spellingOf(options) };
  const columns = columnsOf(options);
  return loadSide(
    options.volume,
    { column: "volumeColumn", dateColumn: "dateColumn", assetColumn: "assetColumn", where: "where" },
    (file) =>
      io.readVolume(file, reading, { ...request, ...columns }).catch((error: unknown) => {
        if (!isInputError(error) || !error.options.some((name) => name in columns)) throw error;
        return io.readVolume(file, reading, request).catch(() => Promise.reject(error));
      }),
  );
}

/** Each asset's sector ETF. */
export function loadSectors(options: Trading): Promise<Record<string, string> | undefined> {
  return loadSide(options.sectors, {}, (file) => io.readSectors(file, spellingOf(options)));
}

/** When each asset was in the universe. */
export function loadMembers(options: Trading): Promise<io.Membership[] | undefined> {
  return loadSide(options.members, {}, (file) => io.readMembers(file, spellingOf(options)));
}

/** Each asset's cost in basis points. */
export function loadCosts(options: Trading): Promise<Record<string, number> | undefined> {
  return loadSide(options.costs, {}, (file) => io.readCosts(file, spellingOf(options)));
}

/** The money held in each asset. */
export function loadHoldings(options: With<typeof holdingsOptions>): Promise<Record<string, number> | undefined> {
  return loadSide(options.holdings, {}, (file) => io.readHoldings(file, spellingOf(options)));
}

const highestPlainRate = 0.25;

async function loadRiskFree(reading: io.Reading, options: Rates): Promise<Panel | number | undefined> {
  const { riskFree, riskFreeInput: input = "auto", riskFreeColumn: column } = options;
  if (riskFree === undefined) return reading.riskFree;
  const typed = /^([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e-?\d+)?) ?(%?)$/.exec(riskFree.trim());
  if (!typed) {
    return loadSide(riskFree, { input: "riskFreeInput", column: "riskFreeColumn" }, (file) =>
      io.readRiskFree(file, calendarOf(reading, options), { input, column, ...spellingOf(options) }),
    );
  }
  if (input !== "auto" && input !== "annual") {
    throw new InputError(
      "A typed risk-free rate is always annual, such as 0.03 or 3%. Only a file has a unit to name.",
      {
        options: ["riskFree", "riskFreeInput"],
      },
    );
  }
  const rate = Number(typed[1].replace(",", "."));
  if (typed[2] === "%") return rate / 100;
  if (rate < highestPlainRate && rate > -0.1) return rate;
  throw new InputError(
    `A risk-free rate of ${rate} is ${Math.round(100 * rate)}% a year. Write ${rate}% or ${Math.round(100 * rate)}%.`,
    {
      options: ["riskFree"],
    },
  );
}

function calendarOf({ returns, prices }: io.Reading, { periodsPerYear }: Rates): io.Calendar {
  return { returns, prices, periodsPerYear };
}

function columnsOf({ dateColumn, assetColumn, where }: io.ColumnOptions): io.ColumnOptions {
  return { dateColumn, assetColumn, where };
}

function spellingOf({ dateOrder, decimal, encoding }: io.SpellingOptions): io.SpellingOptions {
  return { dateOrder, decimal, encoding };
}

/** Reads a side file if it is given. Its errors point to its own flags, and not to those of the main file. */
async function loadSide<Result>(
  file: string | undefined,
  flags: Partial<Record<string, string>>,
  read: (file: string) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return file === undefined ? undefined : await read(file);
  } catch (cause) {
    if (!isInputError(cause)) throw cause;
    const options = cause.options.flatMap(
      (name) => flags[name] ?? (["input", "column", "table", ...Object.keys(columnsOf({}))].includes(name) ? [] : name),
    );
    throw new InputError(cause.message, { options, cause });
  }
}
