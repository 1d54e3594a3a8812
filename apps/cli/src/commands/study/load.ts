import { z } from "@eigenfolio/core";
import { fileOptions, readDataset, type Dataset, type Purpose } from "@eigenfolio/io/node";
import type { Invocation } from "../../shell/command.js";

/** The options that name any study's files, and say how to read them. */
export const anyFileOptions = fileOptions({ takes: "tradable" }).extend(fileOptions({ takes: "excess" }).shape);

/** A study's options that are flags: not the one that its file decides. */
export function flaggedOptions({ shape: { fromPrices, ...shape } }: z.ZodObject): z.ZodObject {
  return z.object(shape);
}

/** Reads the files that a command names, and shows their warnings. */
export async function loadFor(
  purpose: Purpose,
  file: string,
  { options, settings, warn }: Invocation<object>,
  varies: readonly string[] = [],
): Promise<Dataset> {
  const own = Object.entries(options).filter(([name]) => name in anyFileOptions.shape || name === "holdings");
  const dataset = await readDataset(file, purpose, { ...Object.fromEntries(own), settings, varies });
  dataset.warnings.forEach(warn);
  return dataset;
}
