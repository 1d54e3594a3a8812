import { createEvents, errorToData } from "@eigenfolio/core";
import { renderReport, reportBody, type Report } from "@eigenfolio/report";
import type { Reply, Request } from "../messages.js";
import { assistants } from "./assistants.js";
import { commandLine } from "./command-line.js";
import { groups } from "./groups.js";
import { isAboutFiles, load, type Files } from "./load.js";
import { remembering } from "./remembering.js";
import { studies, type Outcome } from "./studies.js";

/** Enough for every score of 500 assets over 15 years. */
const keptBytes = 2 ** 30;
const executor = remembering(assistants(Math.min(4, navigator.hardwareConcurrency)), keptBytes);
const files: Files = { data: [], riskFree: [] };
let running = new AbortController();
let shown: { id: number; report: Report; outcome: Outcome } | undefined;

const reply = (message: Reply) => postMessage(message);

async function run({ id, study, values }: Extract<Request, { type: "run" }>): Promise<void> {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  // A pause lets a newer request arrive, and cancel this one, before the next step that cannot be interrupted.
  const begin = async (stage: string) => {
    reply({ type: "progress", id, stage });
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
  };
  const events = createEvents().on("progress", ({ stage, done, total }) =>
    reply({ type: "progress", id, stage, share: done / total }),
  );

  await begin("Reading");
  const command = commandLine(study, files, values);
  const { returns, problems, implied, ...origin } = await load(study, files, values);
  await begin("Fitting");
  const settings = Object.fromEntries(Object.entries(values).filter(([name]) => !isAboutFiles(name)));
  const reusedBefore = executor.reused();
  const outcome = await studies[study](returns, { ...settings, ...implied }, { executor, signal, events });
  await begin("Drawing");
  const { options, warnings, assets } = outcome;
  const report = { ...origin, sections: [outcome.section()], problems: [...problems, ...warnings], options, command };
  shown = { id, report, outcome };
  reply({ type: "result", id, html: reportBody(report).html, assets, reused: executor.reused() - reusedBefore });
}

async function answer(request: Exclude<Request, { type: "files" }>): Promise<void> {
  if (request.type === "run") return run(request);
  if (shown?.id !== request.id) return;
  const { id, report, outcome } = shown;
  if (request.type === "score") {
    reply({ type: "score", id, html: outcome.scoreChart?.(request.asset).html ?? "" });
  } else if (request.what === "report") {
    reply({ type: "download", id, file: new File([renderReport(report)], "report.html", { type: "text/html" }) });
  } else {
    reply({ type: "download", id, file: new File([...outcome.weightsCsv()], "weights.csv", { type: "text/csv" }) });
  }
}

addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
  if (request.type === "files") {
    files[request.role] = request.files;
    return;
  }
  // The page ignores replies about runs that it has replaced, so a cancelled run's error goes unseen.
  answer(request).catch((error: unknown) => {
    const { message, options = [] } = errorToData(error);
    reply({ type: "error", id: request.id, message, options });
  });
});

reply({ type: "ready", groups });
