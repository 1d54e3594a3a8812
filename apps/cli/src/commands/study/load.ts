import { z, type Panel } from "@eigenfolio/core";
import { factorStudyOptions, type Settings, type Study } from "@eigenfolio/pipeline";
import { factorFileOptions, inputOptions, riskFreeOptions } from "../../input/options.js";
import type { Invocation } from "../../shell/command.js";
import { loadObservedFactors, loadTestAssets } from "../factors/load.js";
import { loadStatArb, statArbFileOptions } from "../statarb/study.js";

const excessFileOptions = z.object({
  ...inputOptions.shape,
  ...riskFreeOptions.shape,
  periodsPerYear: factorStudyOptions.shape.periodsPerYear,
});

const pricingFileOptions = excessFileOptions.extend({
  ...factorFileOptions.shape,
  factorNames: z
    .array(z.string())
    .min(1)
    .optional()
    .describe("The columns of --factor-file to use; by default all but RF"),
});

/** The options that name any study's files, and say how to read them. */
export const fileOptions = pricingFileOptions.extend(statArbFileOptions.shape);

/** Those that this study takes. */
export function fileOptionsOf({ takes, options }: Study) {
  if (takes === "tradable") return statArbFileOptions;
  return "observedFactors" in options.shape ? pricingFileOptions : excessFileOptions;
}

/** A study's options that are flags: not the one that its file decides. */
export function flaggedOptions({ shape: { fromPrices, ...shape } }: z.ZodObject): z.ZodObject {
  return z.object(shape);
}

/** The returns that a study takes, the command's settings with what the files add, and how they were read. */
export async function loadFor(
  study: Study,
  file: string,
  invocation: Pick<Invocation<z.output<typeof fileOptions>>, "options" | "settings" | "warn">,
): Promise<{ returns: Panel; settings: Settings; source: string }> {
  const { options, warn } = invocation;
  const withKnown = (added: Settings) => {
    const known = Object.entries(added).filter(([name, value]) => name in study.options.shape && value !== undefined);
    return { ...invocation.settings, ...Object.fromEntries(known) };
  };
  const { periodsPerYear } = options;
  if (study.takes === "tradable") return loadStatArb(file, { options, warn, settings: withKnown({ periodsPerYear }) });
  const { reading, returns, source, fromPrices } = await loadTestAssets(file, options, warn);
  const observedFactors = await loadObservedFactors(reading, options);
  return { returns, source, settings: withKnown({ periodsPerYear, fromPrices, observedFactors }) };
}
