import type { Warning } from "@eigenfolio/core";
import type * as views from "@eigenfolio/report";
import { publicOptions, publicWords } from "../shell/secrets.js";

/** A report that a command can draw. */
export interface PendingReport {
  /** The value of `--report`. */
  readonly path: string | undefined;
  /** Without a path, write it all the same: under `--out`, or else in a new temporary folder. */
  readonly always?: boolean;
  /** It is handed the report package, which takes too long to load for runs that draw nothing. */
  draw(library: typeof views): views.Report;
}

/** The report's page if one is due, with the run's warnings and command line. */
export async function reportPage(
  pending: PendingReport | undefined,
  warnings: readonly Warning[],
): Promise<string | undefined> {
  if (!pending || (pending.path === undefined && !pending.always)) return undefined;
  const library = await import("@eigenfolio/report");
  const { options = {}, ...content } = pending.draw(library);
  const { report, ...shown } = publicOptions(options);
  return library.renderReport({
    ...content,
    problems: warnings,
    options: shown,
    command: ["eigenfolio", ...publicWords(process.argv.slice(2))],
  });
}
