import { dirname, isAbsolute, join } from "node:path";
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
  const moved = (value: unknown): unknown => {
    if (typeof value === "string") return pathFrom(configPath, value);
    if (Array.isArray(value)) return value.map(moved);
    return value instanceof Object && value.constructor === Object ? changed(value, () => true) : value;
  };
  const changed = (record: object, isPath: (name: string) => boolean) =>
    Object.fromEntries(Object.entries(record).map(([name, value]) => [name, isPath(name) ? moved(value) : value]));
  return changed(options, (name) => fields.find((field) => field.name === name)?.isPath === true);
}
