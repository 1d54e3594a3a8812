import { copy, doubles, kernels, temporary, type Address } from "./heap.js";
import type { Operator } from "./operator.js";

/** Makes row `index` of `rows` a pseudo-random unit vector at right angles to those before it. */
export function drawUnitVector(rows: Address, index: number, size: number, overlaps: Address): void {
  const row = rows + 8 * index * size;
  for (let attempt = 1; attempt <= 8; attempt++) {
    kernels.fill(row, size, 0);
    kernels.addNoise(row, size, 0, 1, -(8 * index + attempt + 1));
    if (kernels.orthonormalize(rows, index, size, 8 * size, overlaps) > 0) return;
  }
  throw new Error(`Found no direction at right angles to ${index} vectors of length ${size}.`);
}

/**
 * The Lanczos recurrence with full reorthogonalisation: orthonormal vectors in which the operator is
 * tridiagonal. After as many steps as the operator has rows, that is a complete reduction.
 */
export class KrylovBasis {
  /** How many rows of the tridiagonal matrix are known. */
  steps = 0;
  /** The operator is divided by this, so that nothing overflows or underflows. It is 0 for a zero operator. */
  unit = 0;
  /** The length of the pseudo-random error added to each product, in units. */
  noise = 0;
  /** The operator's norm in units, from below and within a factor of 3. */
  norm = 1;
  /** The first step that used single precision, and the length of the error in such a product, in units. */
  rough: { readonly from: number; readonly error: number } | undefined;
  readonly size: number;
  /** One vector a row. */
  vectors: Address;
  readonly diagonal: Address;
  readonly below: Address;
  private readonly overlaps: Address;
  private room: number;
  private gain = 1;

  /** `chooseNoise` gives the length of the error to add, from the first product's estimate of the mean eigenvalue. */
  constructor(
    private operator: Operator,
    /** The most that a residual may be, as a share of its eigenvalue. */
    readonly tolerance: number,
    expectedSteps: number,
    private readonly chooseNoise: (meanEigenvalue: number) => number,
  ) {
    const { size } = operator;
    this.size = size;
    this.room = Math.min(size, expectedSteps) + 1;
    this.diagonal = temporary(size);
    this.below = temporary(size);
    this.overlaps = temporary(2 * size);
    this.vectors = temporary(this.room * size);
    drawUnitVector(this.vectors, 0, size, this.overlaps);
  }

  /** The length of what the last step left outside the basis. */
  get remainder(): number {
    return doubles[this.below / 8 + this.steps - 1];
  }

  /** Takes steps until there are `steps` of them, or the basis is complete. */
  extendTo(steps: number): void {
    const last = Math.min(steps, this.size);
    if (last >= this.room) this.makeRoom(2 * last);
    while (this.steps < last) this.step();
  }

  /** Goes on in single precision, unless the error of a product, in units, proves to be over `mostError`. */
  roughen(rough: Operator, mostError: number): void {
    const { size, steps, operator } = this;
    const vector = this.vectors + 8 * steps * size;
    const [exact, found] = [temporary(size), temporary(size)];
    rough.apply(found, vector);
    operator.apply(exact, vector);
    // The exact product is not wasted: it makes the next step.
    this.operator = { ...operator, apply: (out) => copy(out, exact, size) };
    this.extendTo(steps + 1);
    kernels.addScaled(found, exact, size, -1);
    kernels.scale(found, found, size, this.gain);
    const error = Math.sqrt(kernels.dot(found, found, size));
    this.operator = error <= mostError ? rough : operator;
    this.rough = { from: this.steps, error: error <= mostError ? error : 0 };
  }

  private makeRoom(steps: number): void {
    const { size } = this;
    this.room = Math.min(size, steps) + 1;
    const vectors = temporary(this.room * size);
    copy(vectors, this.vectors, (this.steps + 1) * size);
    this.vectors = vectors;
  }

  private calibrate(vector: Address, product: Address): void {
    const { size } = this;
    const largest = kernels.largestMagnitude(product, size);
    if (!(largest < 1e280)) {
      throw new RangeError(
        "Eigenvalues need finite numbers, but the input holds NaN, infinity or values that overflow.",
      );
    }
    if (largest < 1e-280) return;
    this.unit = largest;
    this.gain = 1 / largest;
    this.noise = this.gain * this.chooseNoise(Math.abs(kernels.dot(vector, product, size)));
  }

  private step(): void {
    const { size } = this;
    const index = this.steps;
    const vector = this.vectors + 8 * index * size;
    const next = vector + 8 * size;
    this.operator.apply(next, vector);
    if (index === 0) this.calibrate(vector, next);
    kernels.addNoise(next, size, this.gain, this.noise * Math.sqrt(3 / size), index);
    if (index > 0) kernels.addScaled(next, vector - 8 * size, size, -this.remainder);
    const diagonal = kernels.dot(vector, next, size);
    let remainder = 0;
    if (index + 1 < size) {
      kernels.addScaled(next, vector, size, -diagonal);
      remainder = kernels.orthonormalize(this.vectors, index + 1, size, 8 * size, this.overlaps);
      if (remainder === 0) drawUnitVector(this.vectors, index + 1, size, this.overlaps);
    }
    doubles[this.diagonal / 8 + index] = diagonal;
    doubles[this.below / 8 + index] = remainder;
    this.norm = Math.max(this.norm, Math.abs(diagonal), remainder);
    this.steps++;
  }
}
