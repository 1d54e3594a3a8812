import { dirname, isAbsolute, join } from "node:path";

/** Whether an option's text is a path. A rate, "-" and "french:NAME" are not. */
export function isPathText(text: string): boolean {
  return text !== "" && !/^(-|french:.*|[+-]?[\d.,]+(e[+-]?\d+)?\s*%?)$/i.test(text);
}

/** A path that a config gives, as seen from the working directory. */
export function pathFrom(configPath: string, text: string): string {
  return isPathText(text) && !isAbsolute(text) ? join(dirname(configPath), text) : text;
}
