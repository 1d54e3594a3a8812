import { messageOf } from "@eigenfolio/core";
import { stylesheet } from "@eigenfolio/report";
import type { Reply, Request } from "../messages.js";
import type { Item } from "./dropped.js";
import { byId, create } from "./elements.js";
import { setFiles } from "./field.js";
import { onFiles, showChosen } from "./file-picker.js";
import { createForm, type Form } from "./form.js";
import { assetList, downloads, save, showError, showProgress, showResult, showScore } from "./results.js";
import { rolesOf } from "./roles.js";

document.head.prepend(create("style", { textContent: stylesheet }));

const worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
const controls = byId("controls", HTMLFormElement);
const studySwitch = byId("study", HTMLFieldSetElement);
const send = (request: Request) => worker.postMessage(request);

/** An error waits this long, so that the digits on the way to a number do not clear the page. */
const typingMs = 400;

let form: Form | undefined;
let hasFile = false;
let latest = { id: 0, startedAt: 0 };

const chosenStudy = () => studySwitch.querySelector<HTMLInputElement>(":checked")?.value ?? "";

function run(): void {
  if (!form) return;
  const study = chosenStudy();
  const values = form.read(study, hasFile);
  const id = latest.id + 1;
  latest = { id, startedAt: performance.now() };
  showProgress("Starting");
  send({ type: "run", id, study, values });
}

function requestScore(): void {
  if (assetList.length > 0) send({ type: "score", id: latest.id, asset: assetList.value });
}

function start({ offers, groups }: Extract<Reply, { type: "ready" }>): void {
  for (const [place, { name, title }] of offers.entries()) {
    const radio = create("input", { type: "radio", name: "study", value: name, checked: place === 0 });
    studySwitch.append(create("label", {}, radio, title));
  }
  form = createForm(controls, groups);
  studySwitch.addEventListener("change", run);
  controls.addEventListener("submit", (event) => event.preventDefault());
  controls.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.files)
      send({ type: "files", role: "riskFree", files: [...target.files] });
    run();
  });
  assetList.addEventListener("change", requestScore);
  for (const what of ["weights", "report"] as const) {
    downloads[what].addEventListener("click", () => send({ type: "download", id: latest.id, what }));
  }
  run();
  onFiles((items, isDropped) => {
    items.then((given) => take(given, isDropped)).catch((error: unknown) => showError(messageOf(error), []));
  });
}

async function take(items: readonly Item[], isDropped: boolean): Promise<void> {
  const rateInput = form?.rateInput(chosenStudy());
  const isAsked = rateInput?.ariaInvalid === "true" && rateInput.files?.length === 0;
  const rate = !rateInput ? "unused" : !hasFile ? "noData" : isAsked ? "asked" : "possible";
  const { data, riskFree } = (await rolesOf(items, rate, isDropped)) ?? {};
  if (data) {
    hasFile = data.length > 0;
    form?.forgetFile();
    showChosen(data);
    send({ type: "files", role: "data", files: data.flatMap(({ files }) => files) });
    send({ type: "files", role: "riskFree", files: [] });
  }
  if (rateInput && riskFree) setFiles(rateInput, [riskFree]);
  else if (data) run();
}

function receive(reply: Reply): void {
  if (reply.type === "ready") start(reply);
  else if (reply.type === "download") save(reply.file);
  else if (reply.id !== latest.id) return;
  else if (reply.type === "progress") showProgress(reply.stage, reply.share);
  else if (reply.type === "score") showScore(reply.html);
  else if (reply.type === "error") {
    setTimeout(() => {
      if (reply.id === latest.id) showError(reply.message, form?.blame(reply.options) ?? []);
    }, typingMs);
  } else {
    const seconds = ((performance.now() - latest.startedAt) / 1000).toFixed(2);
    showResult(reply.html, reply.assets, `Done in ${seconds} s${reply.reused > 0 ? ", reusing earlier fits" : ""}`);
    downloads.weights.disabled = !reply.hasWeights;
    requestScore();
  }
}

worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => receive(data));
worker.addEventListener("error", () => showError("The page's worker has stopped. Reload the page to start again.", []));
