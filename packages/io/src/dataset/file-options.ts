import { z } from "@eigenfolio/core";
import type { Source } from "../containers/source.js";
import { inputOptions } from "../options.js";
import { hyphenated } from "./own-options.js";
import { kinds, type Takes } from "./side-files.js";

/** A source or, under Node, a file's path, a folder's, "-" for standard input, or "french:" and the name of one of his files. */
export type Location = Source | string | URL;

/** What files are read for, as a study says it. Given its `options`, nothing is offered or implied that it has no option for. */
export interface Purpose {
  readonly takes: Takes;
  readonly options?: z.ZodObject;
  /** Whether the run wants unadjusted prices, as for orders. It does anyway if it has a `minPrice`. */
  readonly quotes?: boolean;
  /** Whether the main file may hold only the latest rows, so that corrections may be older. */
  readonly isPartial?: boolean;
}

const file = z
  .union([z.string().min(1), z.custom<Location>((value) => value instanceof Object)])
  .meta({ format: "path" });
const files = z.union([z.array(file).min(1), file]).meta({ format: "path" });
const number = z.number().transform(String);
const texts = z.union([z.string(), number, z.array(z.union([z.string(), number]))]);
const names = z.array(z.string()).min(1);

/** The options of a run, beside those that the side files' rows add. Those of spelling apply to every file. */
export const runOptions = inputOptions.extend({
  riskFree: z.union([file, number]).optional(),
  factorNames: names.optional().describe("The columns of --factor-file to use; by default all but RF"),
  periodsPerYear: z.number().positive().optional().describe("The periods in a year; by default, from the dates"),
  data: z.record(z.string(), file).optional().describe("NAME=FILE: data for the plugins that need that name"),
  read: z.record(z.string(), texts).optional().describe("How to read one file: risk-free.encoding=utf-8"),
});

/** The flat options that name the files of a run and say how to read them. `more` adds files, such as "holdings". */
export function fileOptions({ takes, options: study }: Purpose, ...more: string[]): z.ZodObject {
  const has = (name: string) => !study || name in study.shape;
  const { riskFree, factorNames, periodsPerYear, data, read } = runOptions.shape;
  const shape: Record<string, z.ZodType> = { ...inputOptions.shape };
  for (const { name, flag, description, options, flags = {}, ...kind } of kinds) {
    if (!more.includes(flag) && (!kind.takes.includes(takes) || ((kind.isData ?? kind.isOption) && !has(name))))
      continue;
    shape[flag] = (flag === "riskFree" ? riskFree : (kind.join ? files : file).optional()).describe(description);
    for (const [option, own] of Object.entries(flags)) {
      shape[own] = z
        .optional(options.shape[option])
        .describe(
          option === "returns"
            ? `Whether --${hyphenated(flag)} holds total or excess returns`
            : `Like --${option}, for --${hyphenated(flag)}`,
        );
    }
  }
  const ofExcess = takes === "excess" && { periodsPerYear, ...(has("observedFactors") && { factorNames }) };
  return z.object({ ...shape, ...ofExcess, ...(has("data") && { data }), read });
}
