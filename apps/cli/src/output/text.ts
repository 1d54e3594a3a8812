import Table from "cli-table3";

/** Users' text with its control characters made harmless, so that it cannot steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, "\uFFFD");
}

const borders = ["top", "top-mid", "top-left", "top-right", "bottom", "bottom-mid", "bottom-left", "bottom-right"];
const rules = ["left", "left-mid", "mid", "mid-mid", "right", "right-mid", "middle"];

/** A table whose columns of text are aligned left, and the rest right. */
export function table(
  head: readonly string[],
  rows: readonly (readonly string[])[],
  isText = (column: number): boolean => column === 0,
): string {
  const grid = new Table({
    head: head.some((cell) => cell !== "") ? head.map(printable) : [],
    chars: Object.fromEntries([...borders, ...rules].map((part) => [part, ""])),
    style: { head: [], border: [], compact: true, "padding-left": 2, "padding-right": 0 },
    colAligns: head.map((_, column) => (isText(column) ? "left" : "right")),
  });
  for (const row of rows) grid.push(row.map(printable));
  return grid.toString().replace(/ +$/gm, "");
}

/** A heading and the blocks under it. */
export function section(heading: string, ...blocks: readonly string[]): string {
  return [printable(heading), ...blocks].join("\n");
}
