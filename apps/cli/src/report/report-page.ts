import type { Warning } from "@eigenfolio/core";
import type * as views from "@eigenfolio/report";
import { publicOptions, publicWords } from "../shell/secrets.js";

/** A report that a command can draw. */
export interface PendingReport {
  /** The value of `--report`. */
  readonly path: string | undefined;
  /** Without a path, write it all the same: under `--out`, or else in a new temporary folder. */
  readonly always?: boolean;
  /** Whether `--out` gets each chart as a file. */
  readonly charts?: boolean;
  /** It is handed the report package, which takes too long to load for runs that draw nothing. */
  draw(library: typeof views): views.Report;
}

/** The report's page if one is due, with the run's warnings and command line, and its charts for a run that has a folder. */
export async function reportPage(
  pending: PendingReport | undefined,
  warnings: readonly Warning[],
  hasFolder: boolean,
): Promise<{ page?: string; charts?: Record<string, string> }> {
  const [wantsPage, wantsCharts] = [pending?.path !== undefined || pending?.always, hasFolder && pending?.charts];
  if (!pending || !(wantsPage || wantsCharts)) return {};
  const library = await import("@eigenfolio/report");
  const { options = {}, ...content } = pending.draw(library);
  const files = Object.entries(wantsCharts ? library.chartFiles(content.sections) : {});
  const charts = Object.fromEntries(files.map(([name, svg]) => [`charts/${name}`, svg]));
  if (!wantsPage) return { charts };
  const { report, latex, charts: _, ...shown } = publicOptions(options);
  const page = library.renderReport({
    ...content,
    problems: warnings,
    options: shown,
    command: ["eigenfolio", ...publicWords(process.argv.slice(2))],
  });
  return { page, charts };
}
