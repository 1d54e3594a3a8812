import type { Panel } from "@eigenfolio/core";

/** A column's values without its gaps. */
export function presentValues({ rows, columns, values }: Panel, column: number): number[] {
  const present: number[] = [];
  for (let row = 0; row < rows; row++) {
    const value = values[row * columns + column];
    if (!Number.isNaN(value)) present.push(value);
  }
  return present;
}
