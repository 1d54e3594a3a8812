import { create } from "./elements.js";

/** Puts a question, and gives the chosen answer's value, or nothing if the user backs out. */
export function ask<Value>(question: string, answers: readonly [string, Value][]): Promise<Value | undefined> {
  const buttons = [...answers.map(([label]) => label), "Cancel"].map((label, place) =>
    create("button", { value: String(place) }, label),
  );
  const form = create("form", { method: "dialog" }, create("p", {}, question), ...buttons);
  const dialog = create("dialog", { ariaLabel: question }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(answers.find((_, place) => String(place) === dialog.returnValue)?.[1]);
    });
  });
}
