import { byId, create } from "./elements.js";
import type { Field } from "./field.js";

const main = byId("results", HTMLElement);
const page = byId("page", HTMLElement);
const status = byId("status", HTMLElement);
const progress = byId("progress", HTMLProgressElement);
const error = byId("error", HTMLElement);
const picker = byId("picker", HTMLElement);
const score = byId("score", HTMLElement);

/** The list of assets whose S-scores can be drawn. */
export const assetList = byId("asset", HTMLSelectElement);

/** The buttons that download the results on show. */
export const downloads = { weights: byId("weights", HTMLButtonElement), report: byId("report", HTMLButtonElement) };

function setState(state: "busy" | "done" | "failed", text: string): void {
  main.ariaBusy = String(state === "busy");
  status.textContent = text;
  error.hidden = state !== "failed";
  for (const button of Object.values(downloads)) button.disabled = state !== "done";
}

/** Shows that a run is under way. */
export function showProgress(stage: string, share?: number): void {
  if (status.textContent !== `${stage}…`) setState("busy", `${stage}…`);
  if (share === undefined) progress.removeAttribute("value");
  else progress.value = share;
}

/** Shows a report, whose text the worker has escaped. The chosen asset stays chosen if it is still there. */
export function showResult(html: string, assets: readonly string[], summary: string): void {
  page.innerHTML = html;
  page.querySelector(".findings")?.after(picker);
  picker.hidden = assets.length === 0;
  const chosen = assets.includes(assetList.value) ? assetList.value : assets[0];
  const options = assets.toSorted(new Intl.Collator("en", { numeric: true }).compare);
  assetList.replaceChildren(...options.map((asset) => new Option(asset, asset, false, asset === chosen)));
  setState("done", summary);
}

/** Shows the chosen asset's chart. */
export function showScore(html: string): void {
  score.innerHTML = html;
}

/** Shows an error in place of the results, with a way to each control that can settle it. */
export function showError(message: string, fields: readonly Field[]): void {
  const ways = fields.map(({ control, input }) =>
    create("button", { type: "button", onclick: () => input.focus() }, `Go to “${control.label}”`),
  );
  page.replaceChildren();
  // Where the results stand below the form, an error among them would be off the screen.
  if (main.offsetLeft > 0) page.before(error);
  else document.body.prepend(error);
  error.replaceChildren(create("p", {}, message), ...ways);
  setState("failed", "No results");
}

/** Hands a file to the browser to save. */
export function save(file: File): void {
  const href = URL.createObjectURL(file);
  create("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
