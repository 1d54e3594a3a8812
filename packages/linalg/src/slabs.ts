// A pass over a large matrix waits for memory, which each core reads at its own pace. So the rows are cut into slabs,
// and other threads take copies of some. The slabs depend on the shape alone and are summed in order, so the result is
// the same to the bit whoever works on each.
import type { Adjusted } from "./gram.js";
import { addressOf, doubles, kernels, scoped, temporary, viewOf, type Address } from "./heap.js";
import { matrixFreeOperator, type Operator } from "./operator.js";

/** A matrix has a slab for this many entries and rows, up to the most. */
const SLAB = { entries: 2 ** 16, rows: 128, most: 8 };
/** Waking a thread takes longer than a product of a small slab, so each side first looks this many times. */
const SPINS = 20_000;
/** A helper that takes longer than this over a product is done without. */
const PATIENCE_MS = 1000;

/** What a helper thread is sent, to hand to `serveShare`. */
export interface Share {
  /** The rows of each slab. Their buffers can be moved. */
  readonly slabs: readonly Float64Array<ArrayBuffer>[];
  readonly shift: Float64Array;
  readonly scales: Float64Array;
  /** In shared memory: the vector, and then its product with each slab. */
  readonly vectors: Float64Array;
  /** In shared memory: one of the states below. */
  readonly state: Int32Array;
}

const [LOADING, IDLE, ASKED_EXACT, ASKED_ROUGH, OVER] = [0, 1, 2, 3, 4];

/** Gives a way to send a share to each of up to `most` threads that have nothing else to do. */
export type Helpers = (most: number) => readonly ((share: Share) => void)[];

let team: { readonly helpers: Helpers; readonly shares: Share[] } | undefined;

/** Runs synchronous `work` in which passes over a large matrix may use other threads. They change no bit. */
export function withHelpers<Result>(helpers: Helpers | undefined, work: () => Result): Result {
  if (!helpers || team) return work();
  team = { helpers, shares: [] };
  try {
    return work();
  } finally {
    dismiss(team.shares);
    team = undefined;
  }
}

function dismiss(shares: Share[]): void {
  for (const { state } of shares.splice(0)) {
    Atomics.store(state, 0, OVER);
    Atomics.notify(state, 0);
  }
}

/** Whether the state was `from`, and so has become `to`. */
function change(state: Int32Array, from: number, to: number): boolean {
  const isChanged = Atomics.compareExchange(state, 0, from, to) === from;
  Atomics.notify(state, 0);
  return isChanged;
}

/** Whether the state stopped being `value` in time. A notice of an earlier change can come late, so it is not trusted. */
function waitWhile(state: Int32Array, value: number, patienceMs: number): boolean {
  for (let spin = 0; spin < SPINS; spin++) if (Atomics.load(state, 0) !== value) return true;
  while (Atomics.load(state, 0) === value) if (Atomics.wait(state, 0, value, patienceMs) === "timed-out") return false;
  return true;
}

/** Applies a slab's ZᵀZ, in either precision. */
function productWith(slab: Adjusted): (out: Address, vector: Address, isRough: boolean) => void {
  const exact = matrixFreeOperator(slab);
  let rough: Operator | undefined;
  return (out, vector, isRough) => (isRough ? (rough ??= exact.roughCopy()) : exact).apply(out, vector);
}

/** Deals the slabs out among the caller and any helpers, and gives the share and place of each that was sent. */
function shareOut(z: Adjusted, slabs: readonly Adjusted[]): Map<Adjusted, { share: Share; place: number }> {
  const seats = new Map<Adjusted, { share: Share; place: number }>();
  if (!team) return seats;
  dismiss(team.shares);
  const senders = team.helpers(slabs.length - 1);
  for (const [helper, send] of senders.entries()) {
    const own = slabs.filter((_, index) => index % (senders.length + 1) === helper + 1);
    const share = {
      slabs: own.map(({ x, rows, columns }) => viewOf(x, rows * columns).slice()),
      shift: viewOf(z.shift, z.columns).slice(),
      scales: viewOf(z.scales, z.columns).slice(),
      vectors: new Float64Array(new SharedArrayBuffer(8 * (own.length + 1) * z.columns)),
      state: new Int32Array(new SharedArrayBuffer(4)).fill(LOADING),
    };
    own.forEach((slab, place) => seats.set(slab, { share, place }));
    team.shares.push(share);
    send(share);
  }
  return seats;
}

/** ZᵀZ by passes over x, in slabs if it is large. */
export function slabOperator(z: Adjusted): ReturnType<typeof matrixFreeOperator> {
  const { x, rows, columns } = z;
  const whole = matrixFreeOperator(z);
  // A power of two divides evenly among the usual numbers of cores.
  const count = 2 ** Math.floor(Math.log2(Math.min((rows * columns) / SLAB.entries, rows / SLAB.rows, SLAB.most)));
  if (count < 2) return whole;
  const startOf = (index: number) => Math.floor((index * rows) / count);
  const slabs = Array.from({ length: count }, (_, index) => ({
    ...z,
    x: x + 8 * startOf(index) * columns,
    rows: startOf(index + 1) - startOf(index),
  }));
  const seats = shareOut(z, slabs);
  const shares = [...new Set([...seats.values()].map(({ share }) => share))];
  const parts = slabs.map((slab) => ({ apply: productWith(slab), product: temporary(columns), ...seats.get(slab) }));

  function apply(out: Address, vector: Address, isRough: boolean): void {
    const request = isRough ? ASKED_ROUGH : ASKED_EXACT;
    const asked = shares.filter(({ state, vectors }) => {
      if (Atomics.load(state, 0) !== IDLE) return false;
      vectors.set(viewOf(vector, columns));
      return change(state, IDLE, request);
    });
    for (const part of parts) if (!part.share || !asked.includes(part.share)) part.apply(part.product, vector, isRough);
    const late = asked.filter(({ state }) => !waitWhile(state, request, PATIENCE_MS));
    dismiss([...late]);
    kernels.fill(out, columns, 0);
    for (const { apply, product, share, place = 0 } of parts) {
      if (share && late.includes(share)) apply(product, vector, isRough);
      else if (share && asked.includes(share))
        doubles.set(share.vectors.subarray((place + 1) * columns, (place + 2) * columns), product / 8);
      kernels.addScaled(out, product, columns, 1);
    }
  }

  const inPrecision = (isRough: boolean): Operator => ({
    size: columns,
    cost: whole.cost / (isRough ? 2 : 1),
    apply: (out, vector) => apply(out, vector, isRough),
  });
  return { ...inPrecision(false), roughCopy: () => inPrecision(true) };
}

/** A helper's part, which holds its thread until the caller's work is over. */
export function serveShare({ slabs, shift, scales, vectors, state }: Share): void {
  if (Atomics.load(state, 0) === OVER) return;
  scoped(() => {
    const columns = shift.length;
    const adjusted = { columns, shift: addressOf(shift), scales: addressOf(scales) };
    const parts = slabs.map((values) =>
      productWith({ ...adjusted, x: addressOf(values), rows: values.length / columns }),
    );
    const [vector, product] = [temporary(columns), temporary(columns)];
    for (let request = LOADING; change(state, request, IDLE);) {
      waitWhile(state, IDLE, Infinity);
      request = Atomics.load(state, 0);
      if (request === OVER) return;
      doubles.set(vectors.subarray(0, columns), vector / 8);
      parts.forEach((apply, place) => {
        apply(product, vector, request === ASKED_ROUGH);
        vectors.set(viewOf(product, columns), (place + 1) * columns);
      });
    }
  });
}
