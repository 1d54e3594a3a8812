import { doubles, filled, kernels, temporary, type Address } from "./heap.js";

/** A temporary with one number for each row of `x`: its dot product with fixed pseudo-random weights. */
export function fingerprintsOf(x: Address, rows: number, columns: number): Address {
  const weights = filled(columns, 0);
  const fingerprints = temporary(rows);
  kernels.addNoise(weights, columns, 0, 1, 0);
  kernels.dotRows(fingerprints, x, rows, columns, 8 * columns, weights);
  return fingerprints;
}

/** Whether two runs of `length` doubles are equal. */
export function areEqual(one: Address, other: Address, length: number): boolean {
  for (let i = 0, memory = doubles; i < length; i++) if (memory[one / 8 + i] !== memory[other / 8 + i]) return false;
  return true;
}
