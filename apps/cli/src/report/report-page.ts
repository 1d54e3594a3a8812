import type { Warning } from "@eigenfolio/core";
import type { Output } from "../shell/command.js";
import { publicOptions, publicWords } from "../shell/secrets.js";

/** A command's report as a page, with the run's warnings and command line, and its charts as files, where they are wanted. */
export async function reportPage(
  output: Pick<Output, "draw">,
  warnings: readonly Warning[],
  wants: { page: boolean; charts: boolean },
): Promise<{ page?: string; charts?: Record<string, string> }> {
  if (!output.draw || !(wants.page || wants.charts)) return {};
  const library = await import("@eigenfolio/report");
  const { options = {}, ...content } = output.draw(library);
  const files = Object.entries(wants.charts ? library.chartFiles(content.sections) : {});
  const charts = Object.fromEntries(files.map(([name, svg]) => [`charts/${name}`, svg]));
  if (!wants.page) return { charts };
  const { report, latex, charts: _, ...shown } = publicOptions(options);
  const page = library.renderReport({
    ...content,
    problems: warnings,
    options: shown,
    command: ["eigenfolio", ...publicWords(process.argv.slice(2))],
  });
  return { page, charts };
}
