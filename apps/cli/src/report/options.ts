import { z } from "@eigenfolio/core";

/** The path of a document. Its ending also keeps a slip from overwriting a data file. */
const pathOf = (ending: RegExp, kind: string) =>
  z
    .string()
    .regex(ending, { error: `it must name ${kind}` })
    .meta({ format: "path", writes: "file" })
    .optional();

/** The options of the commands that have findings. The shell writes what they ask for. */
export const reportOptions = z.object({
  report: pathOf(/\.html?$/i, "an HTML file, such as report.html").describe(
    "Write the results as one self-contained HTML page",
  ),
  charts: z.boolean().default(true).describe("With --out, write each chart as an SVG file"),
  latex: pathOf(/\.tex$/i, "a LaTeX file, such as tables.tex").describe(
    "Write the tables as LaTeX, for \\input in a document that uses booktabs",
  ),
});
