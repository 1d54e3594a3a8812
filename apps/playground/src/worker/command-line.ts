import type { Study } from "@eigenfolio/pipeline";
import type { Report } from "@eigenfolio/report";
import type { Values } from "../messages.js";
import { conditionsIn, isAboutRateFile, type Files } from "./dataset-of.js";

const fromClone =
  'In a clone of Eigenfolio, run "npx -y pnpm@12.31.0 build:cli" once, and write "node CLONE/apps/cli/dist/main.js" for "eigenfolio", where CLONE is its path.';

/** The files that `eigenfolio demo` writes hold the page's simulated markets. */
const simulated = { excess: "monthly-returns.csv", tradable: "daily-returns.csv" };

/** Where the command finds the returns, and what the reader must do for it to find them. */
function locationOf(study: Study, data: readonly File[]): { path: string; advice: string } {
  if (data.length === 0) {
    return {
      path: `./demo/${simulated[study.takes]}`,
      advice: 'First run "eigenfolio demo --out demo", which writes the simulated market.',
    };
  }
  const [top, ...others] = new Set(data.map(({ name }) => name.split("/")[0]));
  return others.length === 0
    ? { path: `./${top}`, advice: `Run the command in the folder that holds ${top}.` }
    : {
        path: "FOLDER",
        advice: `Put the ${data.length} files in a folder of their own, and give its path for FOLDER.`,
      };
}

/** The command that gives the same figures from the same files, and how to run it. */
export function commandLine(
  study: Study,
  { data, riskFree }: Files,
  values: Values,
): Pick<Report, "command" | "commandNote"> {
  const rateFile = study.takes === "excess" ? riskFree.at(0) : undefined;
  const flags = Object.entries(values).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, "-$&").replace(" ", "=").toLowerCase()}`;
    if (value === "false" || value === "auto" || (!rateFile && isAboutRateFile(name))) return [];
    if (name === "where") return conditionsIn(value).map((condition) => `${flag}=${condition}`);
    return value === "true" ? flag : `${flag}=${value}${name === "riskFree" ? "%" : ""}`;
  });
  const { path, advice } = locationOf(study, data);
  return {
    command: ["eigenfolio", study.name, path, ...flags, ...(rateFile ? [`--risk-free=./${rateFile.name}`] : [])],
    commandNote: `${fromClone} ${advice}${rateFile ? ` ${rateFile.name} must be in the folder where you run it.` : ""}`,
  };
}
