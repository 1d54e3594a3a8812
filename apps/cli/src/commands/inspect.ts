import { listNames, z } from "@eigenfolio/core/host";
import {
  applyCorrections,
  correctionsFile,
  inputOptions,
  inspect,
  proposeCorrections,
  readCorrections,
  readReturns,
  type Inspection,
} from "@eigenfolio/io/node";
import { percent, say } from "@eigenfolio/pipeline";
import { printable, section, table } from "../output/text.js";
import { defineCommand } from "../shell/command.js";

const corrections = z.string().min(1).meta({ format: "path" }).describe("A file of corrections to apply first");

export const command = defineCommand({
  arguments: { "<file>": "Prices or returns: a file, a folder, - for standard input, or french:NAME" },
  options: inputOptions.extend({ corrections: corrections.optional() }),
  async run({ args: [file], options: { corrections: path, ...options }, warn }) {
    const { from, to, encoding, dateOrder, decimal } = options;
    const read = await readReturns(file, options);
    const given = path === undefined ? undefined : await readCorrections(path, { encoding, dateOrder, decimal });
    const mended =
      given && applyCorrections(read, given, { cutAtStart: from !== undefined, cutAtEnd: to !== undefined });
    mended?.warnings.forEach(warn);
    const reading = { ...read, ...mended, warnings: read.warnings };
    const { returns, totalReturns } = reading;
    const inspection = inspect(reading);
    return {
      json: { ...inspection, totalReturns, names: returns.assets },
      text: () => textOf(inspection, returns.assets),
      files: () => ({
        "returns.csv": returns,
        "findings.csv": { columns: ["code", "asset", "date", "detail"], records: inspection.findings },
        "corrections.csv": correctionsFile(proposeCorrections(reading, given)),
      }),
    };
  },
});

function textOf(inspection: Inspection, names: readonly string[]): string {
  const { description, periods, assets, from, to, periodsPerYear, missing, meanReturn, problems, findings } =
    inspection;
  const facts = [
    ["Returns", `${periods} periods, ${from} to ${to}${periodsPerYear ? `, ${periodsPerYear} a year` : ""}`],
    ["Assets", `${assets}: ${listNames(names)}`],
    ["Missing", say`${missing} (${percent(missing / (periods * assets))})`],
    ["Mean return", say`${percent(meanReturn, 4)} a period`],
  ];
  const read = section(
    `Read ${description}`,
    table(["", ""], facts, () => true),
  );
  if (problems.length === 0) return `${read}\n\nNo problems found.`;
  const lines = problems.map(({ message }) => `  - ${printable(message)}`);
  const more =
    findings.length > 0
      ? ["\n--out DIR lists every case in findings.csv, and writes corrections.csv to edit for --corrections."]
      : [];
  return `${read}\n\n${section("Worth a look (nothing was changed)", ...lines, ...more)}`;
}
