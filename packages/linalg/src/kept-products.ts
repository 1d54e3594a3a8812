import type { Adjusted, Triangle } from "./gram.js";
import { doubles } from "./heap.js";

/** Cross products of the raw values in a window, kept from one window to the next. */
export interface KeptProducts {
  readonly kind: "rows" | "scaled rows" | "columns";
  readonly columns: number;
  /** The most rows that a window may have. */
  readonly capacity: number;
  /** Starts again from the window `z`. */
  rebuild(z: Adjusted): void;
  /** Moves to the window `z`, which lacks the first `dropped` rows of the last one and starts with its other `kept`. */
  slide(z: Adjusted, dropped: number, kept: number): void;
  /** A temporary Gram matrix of Z itself, or undefined if the shift would cancel too many digits. */
  gramOf(z: Adjusted): Triangle | undefined;
  release(): void;
}

/** A sum of squares loses too many digits if it is this many times smaller than a number that it came from. */
export const MOST_CANCELLATION = 256;

/** Entry (i, i). */
export function diagonalEntry({ address, stride }: Triangle, i: number): number {
  return doubles[(address + i * stride) / 8 + i];
}
