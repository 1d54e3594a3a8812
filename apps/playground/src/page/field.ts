import type { Control } from "../messages.js";
import { create } from "./elements.js";
import { noticeRechoice } from "./notice-rechoice.js";

/** A control on the page. */
export interface Field {
  readonly control: Control;
  readonly element: HTMLElement;
  readonly input: HTMLInputElement | HTMLSelectElement;
  /** Empty if it was left blank, and NaN if what was typed is no number. A plugin's option left blank is the default on show. */
  value(): string;
}

/** Draws a control, with its label and any slider. */
export function createField(control: Control, id: string): Field {
  const { name, label, kind, description = "", fallback = "", choices = [], slider } = control;
  const options = [
    ...(fallback === "" ? [new Option("auto", "")] : []),
    ...choices.map((choice) => new Option(choice, choice, choice === fallback, choice === fallback)),
  ];
  const input =
    kind === "select"
      ? create("select", { id, name }, ...options)
      : create("input", { id, name, type: kind, placeholder: fallback, defaultChecked: fallback === "true" });
  const element = create(
    "div",
    { className: "field", title: description },
    create("label", { htmlFor: id }, label),
    input,
  );
  if (input instanceof HTMLInputElement && kind === "number") {
    input.step = "any";
    if (slider) element.append(sliderFor(input, slider, fallback));
  }
  if (input instanceof HTMLInputElement && kind === "file") {
    noticeRechoice(input);
    element.append(clearButtonFor(input));
  }
  const value = () => {
    if (input instanceof HTMLInputElement && kind === "checkbox") return String(input.checked);
    if (input.validity.badInput) return "NaN";
    // Plugins that share an option need not share its default.
    return kind === "file" ? "" : input.value.trim() || (control.onlyWith ? fallback : "");
  };
  return { control, element, input, value };
}

/** A browser gives no way to take a chosen file back. */
function clearButtonFor(file: HTMLInputElement): HTMLButtonElement {
  return create("button", { type: "button", onclick: () => setFiles(file, []) }, "Clear this file");
}

/** Fills a file input as the user would. */
export function setFiles(input: HTMLInputElement, files: readonly File[]): void {
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  input.files = transfer.files;
  for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
}

/** It is for the pointer. On a keyboard, the arrow keys step the number itself. */
function sliderFor(number: HTMLInputElement, limits: readonly number[], start: string): HTMLInputElement {
  const [min, max, step] = limits.map(String);
  const range = create("input", { type: "range", min, max, step, value: start, tabIndex: -1, ariaHidden: "true" });
  Object.assign(number, { step: Number(step) < 1 ? step : "1", min, value: start });
  range.addEventListener("input", () => (number.value = range.value));
  number.addEventListener("input", () => (range.value = number.value || start));
  return range;
}
