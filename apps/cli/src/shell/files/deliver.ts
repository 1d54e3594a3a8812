import { mkdtemp, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import type { Warning } from "@eigenfolio/core";
import { fileText, toJson } from "@eigenfolio/io";
import { fileError, writeAtomically } from "@eigenfolio/io/node";
import { findingsLatex } from "../../output/findings-latex.js";
import { reportOptions } from "../../report/options.js";
import { reportPage } from "../../report/report-page.js";
import type { Output } from "../command.js";
import type { Parsed } from "../parse.js";
import { noteReads } from "./hashes.js";
import { summaryName } from "./manifest.js";
import { checkResults, replaceResults } from "./results-folder.js";
import { fileNamed, placeOf, refuseOverlaps, type RunFile } from "./run-files.js";
import { runRecord } from "./run-record.js";

/** Writes a command's files, or none if one is refused, and gives the path of its report. */
export type Delivery = (output: Output, warnings: readonly Warning[]) => Promise<string | undefined>;

/** Refuses what can be refused before a command runs, and starts to note what it reads. */
export async function prepareDelivery(
  parsed: Parsed,
  signal: AbortSignal,
  say: (line: string) => void,
): Promise<Delivery> {
  // A dry run's orders must not be taken for real ones, nor replace them.
  const out = parsed.options.dryRun === true ? undefined : parsed.shell.out;
  const { report: given, latex } = reportOptions.parse(parsed.options);
  const reads = noteReads(out !== undefined);
  const stdout: RunFile = { path: "/dev/stdout", label: "standard output", writes: "file" };
  // Not fstatSync: after that has seen a pipe, Node's loader stops following the links to packages.
  const isRedirected = (await stat(stdout.path).catch(() => undefined))?.isFile();
  const named = [...(isRedirected ? [stdout] : []), ...parsed.files];
  const fail = (cause: unknown): never => {
    throw fileError(`Cannot write to ${out}`, cause);
  };
  await refuseOverlaps(named);
  if (out !== undefined) {
    // Which of the other outputs are among the folder's results is known only once the command has run.
    const files = named.filter(({ writes }) => !writes);
    await checkResults({ out, files, chosen: [] }, [summaryName]).catch(fail);
  }

  return async (output, warnings) => {
    let files = [...named, ...[...reads.keys()].flatMap((name) => fileNamed(name, "the input"))];
    await refuseOverlaps(files);
    const documents = new Map(latex && output.findings ? [[latex, findingsLatex(output.findings)]] : []);
    const wants = {
      page: Boolean(given ?? output.alwaysReports),
      charts: out !== undefined && parsed.options.charts === true,
    };
    const { page, charts } = await reportPage(output, warnings, wants);
    let report = given;
    if (page !== undefined) {
      report ??= join(out ?? (await mkdtemp(join(tmpdir(), "eigenfolio-"))), "report.html");
      documents.set(report, page);
    }
    const finish = async () => {
      signal.throwIfAborted();
      for (const [path, content] of documents) await writeAtomically(path, content);
      await output.save?.();
    };
    if (out === undefined) return finish().then(() => report);

    const summary = toJson({ ...output.json, warnings, run: await runRecord(parsed, output, reads) });
    const results = new Map(
      Object.entries({ ...output.files?.(), ...charts, [summaryName]: `${summary}\n` }).map(([name, content]) => [
        name,
        fileText(content),
      ]),
    );
    // A document directly in the folder, such as the report, is one of this run's results.
    const chosen: string[] = [];
    for (const [path, content] of documents) {
      const name = basename(path);
      if (results.has(name) || (await placeOf(dirname(path))).identity !== (await placeOf(out)).identity) continue;
      results.set(name, [content]);
      documents.delete(path);
      const option = named.find((file) => file.writes && file.path === path);
      if (option) chosen.push(name);
      files = files.filter((file) => file !== option);
    }
    const remarks = await replaceResults({ out, files, chosen }, results, finish).catch(fail);
    [...remarks, `Results are in ${out}`].forEach(say);
    return report;
  };
}
