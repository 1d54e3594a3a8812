import { dirname, isAbsolute, join } from "node:path";
import { mapChildren } from "@eigenfolio/core/host";
import type { Field, Settings } from "@eigenfolio/pipeline";

/** Whether an option's text is a path. A rate, "-" and "french:NAME" are not. */
export function isPathText(text: string): boolean {
  return text !== "" && !/^(-|french:.*|[+-]?[\d.,]+(e[+-]?\d+)?\s*%?)$/i.test(text);
}

/** A path that a config gives, as seen from the working directory. */
export function pathFrom(configPath: string, text: string): string {
  return isPathText(text) && !isAbsolute(text) ? join(dirname(configPath), text) : text;
}

/** A config's options, in which those that `fields` declare to be paths are as seen from the working directory. */
export function withPathsFrom(configPath: string, fields: readonly Field[], options: Settings): Settings {
  const moved = (value: unknown): unknown =>
    typeof value === "string" ? pathFrom(configPath, value) : mapChildren(value, moved);
  const isPath = (name: string) => fields.find((field) => field.name === name)?.isPath;
  return Object.fromEntries(
    Object.entries(options).map(([name, value]) => [name, isPath(name) ? moved(value) : value]),
  );
}
