import { filled, kernels, scoped, temporary, type Address } from "./heap.js";

/** Z = (x + 1·shiftᵀ)·diag(scales), described in the kernels' memory but never stored. */
export interface Adjusted {
  readonly x: Address;
  readonly rows: number;
  readonly columns: number;
  readonly shift: Address;
  readonly scales: Address;
}

/** The lower triangle of a symmetric matrix, whose rows are `stride` bytes apart. */
export interface Triangle {
  readonly address: Address;
  readonly size: number;
  readonly stride: number;
}

/** The same x with no shift and no scales. */
export function unadjusted({ x, rows, columns }: Adjusted): Adjusted {
  return { x, rows, columns, shift: filled(columns, 0), scales: filled(columns, 1) };
}

/** How many terms of each dot product are packed at a time. */
const SLICE = 128;

/** The side of the square that holds a Gram matrix: the kernels work in 4 × 4 tiles. */
export function paddedSize(size: number): number {
  return 4 * Math.ceil(size / 4);
}

/** A temporary for a Gram matrix, not cleared. */
export function temporaryTriangle(size: number, side = paddedSize(size)): Triangle {
  return { address: temporary(side * side), size, stride: 8 * side };
}

function sumSlices(gram: Triangle, length: number, pack: (panels: Address, start: number, depth: number) => void) {
  const side = paddedSize(gram.size);
  for (let i = 0; i < side; i++) kernels.fill(gram.address + i * gram.stride, paddedSize(i + 1), 0);
  scoped(() => {
    const panels = temporary(side * SLICE);
    for (let start = 0; start < length; start += SLICE) {
      const depth = Math.min(SLICE, length - start);
      pack(panels, start, depth);
      for (let panel = 0; panel < side / 4; panel++) {
        kernels.addPanelProducts(gram.address, gram.stride, panels, depth, panel);
      }
    }
  });
  return gram;
}

/** ZᵀZ */
export function gramOfColumns(z: Adjusted, into = temporaryTriangle(z.columns)): Triangle {
  return sumSlices(into, z.rows, (panels, row, depth) =>
    kernels.packColumns(panels, z.x + 8 * row * z.columns, z.columns, depth, z.shift, z.scales),
  );
}

/** ZZᵀ */
export function gramOfRows(z: Adjusted, into = temporaryTriangle(z.rows)): Triangle {
  return sumSlices(into, z.columns, (panels, j, depth) =>
    kernels.packRows(panels, z.x + 8 * j, z.rows, depth, 8 * z.columns, z.shift + 8 * j, z.scales + 8 * j),
  );
}

/** The smaller of ZᵀZ and ZZᵀ, which share their non-zero eigenvalues. */
export function smallerGram(z: Adjusted): Triangle {
  return z.rows < z.columns ? gramOfRows(z) : gramOfColumns(z);
}

/** How many columns are packed in single precision at a time, and how many doubles' room the kernels give each row. */
const SINGLES_SLICE = 512;
const SINGLES_ROW = 264;

/**
 * Adds Y·diag(changes)·Yᵀ in single precision, where Y is the first `gram.size` rows of x·diag(scales). The error is
 * about 1e-7 of what is added.
 */
export function addRoughProducts(gram: Triangle, { x, columns, scales }: Adjusted, changes: Address): void {
  scoped(() => {
    const side = paddedSize(gram.size);
    const packed = temporary(side * SINGLES_ROW);
    const weights = temporary(SINGLES_ROW);
    const work = temporary(4 * SINGLES_ROW);
    const [none, ones] = [filled(SINGLES_SLICE, 0), filled(SINGLES_SLICE, 1)];
    kernels.fill(packed + 8 * gram.size * SINGLES_ROW, (side - gram.size) * SINGLES_ROW, 0);
    for (let j = 0; j < columns; j += SINGLES_SLICE) {
      const depth = Math.min(SINGLES_SLICE, columns - j);
      kernels.packSingles(packed, 8 * SINGLES_ROW, x + 8 * j, gram.size, depth, 8 * columns, none, scales + 8 * j);
      kernels.packSingles(weights, 0, changes + 8 * j, 1, depth, 0, none, ones);
      for (let first = 0; first < side; first += 4) {
        kernels.addWeightedProducts(gram.address, gram.stride, packed, depth, first, weights, work);
      }
    }
  });
}
