import { droppedItems, itemOf, type Item } from "./dropped.js";
import { byId } from "./elements.js";

const input = byId("file", HTMLInputElement);
const simulate = byId("simulate", HTMLButtonElement);
const chosen = byId("chosen", HTMLElement);

/** Calls back whenever files are chosen, dropped anywhere on the page, or given up for the simulated market. */
export function onFiles(use: (items: Promise<Item[]>, isDropped: boolean) => void): void {
  const take = () => {
    const items = Array.from(input.files ?? [], itemOf);
    // An empty input reports a change even when the same file is chosen again.
    input.value = "";
    if (items.length > 0) use(Promise.resolve(items), false);
  };
  input.addEventListener("change", take);
  simulate.addEventListener("click", () => {
    input.focus();
    use(Promise.resolve([]), false);
  });
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      document.body.classList.toggle("dragging", type === "dragover");
      const { target, dataTransfer } = event;
      const isOnOtherInput = target instanceof HTMLInputElement && target.type === "file" && target !== input;
      if (isOnOtherInput || !dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") use(droppedItems(dataTransfer), true);
    });
  }
  // A file may have been chosen while the worker was starting.
  take();
}

/** Says which files are being studied. */
export function showChosen(items: readonly Item[]): void {
  chosen.textContent = items.length > 3 ? `${items.length} files` : items.map(({ name }) => name).join(", ");
  chosen.hidden = simulate.hidden = items.length === 0;
}
