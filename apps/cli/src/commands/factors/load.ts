import { selectAssets, type Panel, type Warning, type z } from "@eigenfolio/core";
import { riskyAssets, type Reading } from "@eigenfolio/io";
import { loadExcessReturns, loadFactorFile, loadReturns } from "../../input/load.js";
import type { inputOptions } from "../../input/options.js";
import { checkCompanions } from "../check-companions.js";

/** The excess returns of the assets to be priced, and a line that says how they were read. */
export async function loadTestAssets(
  file: string,
  options: z.output<typeof inputOptions> & Parameters<typeof loadExcessReturns>[1],
  warn: (warning: Warning) => void,
): Promise<{ reading: Reading; returns: Panel; source: string; fromPrices: boolean }> {
  checkCompanions(options);
  const reading = await loadReturns(file, options);
  reading.warnings.forEach(warn);
  const { returns, description } = await loadExcessReturns(reading, options);
  const risky = riskyAssets(reading, returns);
  risky.warnings.forEach(warn);
  const source = `Read as ${reading.description}, ${description}`;
  return { reading, returns: risky.returns, source, fromPrices: reading.prices !== undefined };
}

/** The chosen columns of `--factor-file`. */
export async function loadObservedFactors(
  reading: Reading,
  options: Parameters<typeof loadFactorFile>[1] & { readonly factorNames?: readonly string[] },
): Promise<Panel | undefined> {
  const file = await loadFactorFile(reading, options);
  return file && selectAssets(file, options.factorNames ?? file.assets);
}
