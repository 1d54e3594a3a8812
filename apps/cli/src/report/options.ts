import { z } from "@eigenfolio/core";

/** The option of the commands that have results to draw. */
export const reportOptions = z.object({
  report: z
    .string()
    // This also keeps a slip from overwriting a data file.
    .regex(/\.html?$/i, { error: "it must name an HTML file, such as report.html" })
    .optional()
    .describe("Write the results as one self-contained HTML page")
    .meta({ format: "path", writes: "file" }),
  charts: z.boolean().default(true).describe("With --out, write each chart as an SVG file"),
});
