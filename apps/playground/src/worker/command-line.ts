import type { Study } from "@eigenfolio/pipeline";
import type { Values } from "../messages.js";
import { conditionsIn, isAboutRateFile, type Files } from "./dataset-of.js";

/** The command that gives the same figures from the same files, when run in their folder. */
export function commandLine(study: Study, { data, riskFree }: Files, values: Values): string[] | undefined {
  if (data.length === 0) return undefined;
  const rateFile = study.takes === "excess" ? riskFree.at(0) : undefined;
  const flags = Object.entries(values).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, "-$&").replace(" ", "=").toLowerCase()}`;
    if (value === "false" || value === "auto" || (!rateFile && isAboutRateFile(name))) return [];
    if (name === "where") return conditionsIn(value).map((condition) => `${flag}=${condition}`);
    return value === "true" ? flag : `${flag}=${value}${name === "riskFree" ? "%" : ""}`;
  });
  const file = data.length === 1 ? `./${data[0].name}` : "FOLDER";
  return ["eigenfolio", study.name, file, ...flags, ...(rateFile ? [`--risk-free=./${rateFile.name}`] : [])];
}
