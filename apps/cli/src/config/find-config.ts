import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { configExtensions } from "./load-config.js";

/** The value of `--config`, which is needed before the other flags are known, since plugins add flags. */
export function configFlagIn(words: readonly string[]): string | undefined {
  const { config } = parseArgs({ args: [...words], options: { config: { type: "string" } }, strict: false }).values;
  return typeof config === "string" ? config : undefined;
}

/** The config that the words after `run` begin with. */
export function configToRun(words: readonly string[]): string | undefined {
  const first = words.find((word) => word !== "--json");
  return first?.startsWith("-") ? undefined : first;
}

/** The config files of the usual name in the working directory. A config is code, so only `run` takes one unasked. */
export function configsHere(): string[] {
  return configExtensions.map((extension) => `eigenfolio.config${extension}`).filter((path) => existsSync(path));
}
