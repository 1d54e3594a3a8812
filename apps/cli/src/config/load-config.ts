import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError, messageOf, parseOptions, suggest, type z } from "@eigenfolio/core/host";
import { configSchema } from "@eigenfolio/pipeline";

/** A checked config, and where it came from. */
export type LoadedConfig = z.output<typeof configSchema> & { readonly path: string; readonly url: string };

/** The endings of a config file. */
export const configExtensions = [".ts", ".mts", ".js", ".mjs", ".json"];

/** Reads a JSON config, or runs one that is code. */
export async function loadConfig(path: string): Promise<LoadedConfig> {
  const extension = extname(path).toLowerCase();
  if (!configExtensions.includes(extension)) {
    throw new InputError(`${path} is not a config. Its name must end in ${configExtensions.join(", ")}.`);
  }
  const url = pathToFileURL(path).href;
  let content: unknown;
  try {
    const bytes = await readFile(path);
    if (extension === ".json") content = JSON.parse(new TextDecoder().decode(bytes));
    else content = (await (await import("./import-module.js")).importModule(url)).default;
  } catch (cause) {
    const advice = extension === ".json" && cause instanceof SyntaxError ? " It must be plain JSON, in UTF-8." : "";
    throw new InputError(`Cannot load the config ${path}: ${reasonOf(cause)}.${advice}`, { cause });
  }
  if (content === undefined || content === null) {
    throw new InputError(`${path} holds no config. In code, write: export default defineConfig({ … }).`);
  }
  const fields = Object.keys(configSchema.shape);
  const isObject = typeof content === "object" && !Array.isArray(content);
  const stray = isObject ? Object.keys(content).find((key) => !fields.includes(key)) : undefined;
  if (stray !== undefined) {
    throw new InputError(
      `${path} has no field "${stray}". ${suggest(stray, fields)} A study's options go under options.`,
    );
  }
  return { ...parseOptions(configSchema, content, path), path, url };
}

/** Why a module did not load, without the list of the modules that asked for it. */
export function reasonOf(error: unknown): string {
  return messageOf(error)
    .split("\nRequire stack")[0]
    .replace(/\s+/g, " ")
    .replace(/[. ]+$/, "");
}
