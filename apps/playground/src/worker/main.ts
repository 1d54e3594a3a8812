import { createEvents, type Warning } from "@eigenfolio/core";
import { fileText } from "@eigenfolio/io";
import { builtInStudies, runStudy, studyNamed, type Files as Results } from "@eigenfolio/pipeline";
import { renderReport, reportBody, studySection, type Report } from "@eigenfolio/report";
import type { Reply, Request } from "../messages.js";
import { assistants } from "./assistants.js";
import { checkFiles } from "./check-files.js";
import { commandLine } from "./command-line.js";
import { datasetOf, type Files } from "./dataset-of.js";
import { checkValues, formError, inFormWords } from "./form-words.js";
import { groups } from "./groups.js";
import { remembering } from "./remembering.js";

/** Enough for every score of 500 assets over 15 years. */
const keptBytes = 2 ** 30;
const executor = remembering(assistants(Math.min(4, navigator.hardwareConcurrency)), keptBytes);
const files: Files = { data: [], riskFree: [] };
let running = new AbortController();
let shown: { id: number; report: Report; weights?: Results[string] } | undefined;

const reply = (message: Reply) => postMessage(message);

async function run({ id, study: name, values }: Extract<Request, { type: "run" }>): Promise<void> {
  const study = studyNamed(name);
  running.abort();
  running = new AbortController();
  const { signal } = running;
  // A pause lets a newer request arrive, and cancel this one, before the next step that cannot be interrupted.
  const begin = async (stage: string) => {
    reply({ type: "progress", id, stage });
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
  };
  const warnings = new Map<string, Warning>();
  const events = createEvents()
    .on("warning", (warning) => warnings.set(warning.message, warning))
    .on("progress", ({ stage, done, total }) => reply({ type: "progress", id, stage, share: done / total }));

  await begin("Reading");
  checkValues(name, values);
  await checkFiles({ ...files, riskFree: study.takes === "excess" ? files.riskFree : [] });
  signal.throwIfAborted();
  const command = commandLine(study, files, values);
  const { returns, settings, warnings: problems, ...origin } = await datasetOf(study, files, values);
  await begin("Fitting");
  const reusedBefore = executor.reused();
  const outcome = await runStudy(study, returns, settings, { run: { executor, signal, events } });
  await begin("Drawing");
  const section = studySection(outcome);
  const report = {
    ...origin,
    sections: [section],
    problems: [...problems, ...warnings.values()],
    options: outcome.options,
    ...command,
  };
  const results: Partial<Results> = study.files?.(outcome.result) ?? {};
  const weights = results["latest.csv"] ?? results["weights.csv"];
  shown = { id, report, weights };
  const [assets, reused] = [section.byAsset?.assets ?? [], executor.reused() - reusedBefore];
  const reworded = report.problems.map((each) => ({ ...each, message: inFormWords(each.message, name).message }));
  const { html } = reportBody({ ...report, problems: reworded });
  reply({ type: "result", id, html, assets, hasWeights: weights !== undefined, reused });
}

async function answer(request: Exclude<Request, { type: "files" }>): Promise<void> {
  if (request.type === "run") return run(request);
  if (shown?.id !== request.id) return;
  const { id, report, weights = "" } = shown;
  if (request.type === "score") {
    reply({ type: "score", id, html: report.sections[0].byAsset?.chart(request.asset).html ?? "" });
  } else if (request.what === "report") {
    reply({ type: "download", id, file: new File([renderReport(report)], "report.html", { type: "text/html" }) });
  } else {
    reply({ type: "download", id, file: new File([...fileText(weights)], "weights.csv", { type: "text/csv" }) });
  }
}

addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
  if (request.type === "files") {
    files[request.role] = request.files;
    return;
  }
  // The page ignores replies about runs that it has replaced, so a cancelled run's error goes unseen.
  answer(request).catch((error: unknown) => {
    const { study, values } = request.type === "run" ? request : { study: "", values: {} };
    reply({ type: "error", id: request.id, ...formError(error, study, files, values) });
  });
});

reply({ type: "ready", offers: builtInStudies.map(({ name, title = name }) => ({ name, title })), groups });
