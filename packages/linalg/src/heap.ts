// The kernels' memory. From the bottom, it holds the results of `transient` work, long-lived blocks and a stack of temporaries.
//
// Growing a WebAssembly memory detaches every view of it, so this one never grows. When it is full, its contents
// move to the same addresses in a larger one. A view of the old memory stays valid, and is copied in like any other
// array. Code in this package must therefore hold addresses, not views, across an allocation.
import type { Kernels } from "./generated/kernel-binary.js";
import { instantiateKernels } from "./kernels.js";

/** A position in the kernels' memory, in bytes. 0 stands for none. */
export type Address = number;

/** Memory that outlives a call. */
export interface Block {
  readonly address: Address;
  /** In doubles. */
  readonly length: number;
}

const PAGE = 65536;
const CACHE_LINE = 64;
const LARGEST = 2 ** 32 - 16 * PAGE;
/** Where the room for transient results ends, and blocks begin. */
const BOTTOM = 2 ** 23;

/** Valid inside `scoped`. */
export let kernels: Kernels;
/** The whole memory. Index it by `address / 8`. */
export let doubles = new Float64Array(0);

let buffer = doubles.buffer;
let capacity = 0;
const blocks: Block[] = [];
let top = BOTTOM;
let nextResult: Address = CACHE_LINE;
/** Results below this belong to transient work that is waiting for some `lasting` work. */
let firstResult: Address = CACHE_LINE;
let isTransient = false;
let smallest = 2 ** 25;
let hasLacked = false;

/** Makes this thread's next memory the largest, so that it never needs two at once. For hosts short of address space. */
export function takeLargestMemory(): void {
  smallest = LARGEST;
}

/** Whether the system has ever refused this thread a memory, even if the error was caught. */
export function hasLackedMemory(): boolean {
  return hasLacked;
}

/** Whole cache lines, with room for the kernels to read a little past the end. */
function footprint(length: number): number {
  return Math.ceil((8 * length + 32) / CACHE_LINE) * CACHE_LINE;
}

function createMemory(pages: number): WebAssembly.Memory {
  try {
    return new WebAssembly.Memory({ initial: pages, maximum: pages });
  } catch (cause) {
    hasLacked = true;
    throw new RangeError(
      "The system refused WebAssembly its memory, for which Node reserves 10 GB of address space. If that is limited " +
        "(ulimit -v), set NODE_OPTIONS=--disable-wasm-trap-handler or raise the limit. Otherwise use fewer rows or columns.",
      { cause },
    );
  }
}

function moveToLargerMemory(needed: number): void {
  if (needed > LARGEST) {
    const gigabytes = (needed / 2 ** 30).toFixed(1);
    throw new RangeError(
      `This calculation needs ${gigabytes} GB, but WebAssembly can address only 4 GB. Use fewer rows or columns.`,
    );
  }
  // Pages cost nothing until they are touched, so ample room is cheaper than another move.
  const pages = Math.ceil(Math.min(LARGEST, Math.max(smallest, 2.5 * needed)) / PAGE);
  const memory = createMemory(pages);
  const larger = new Float64Array(memory.buffer);
  larger.set(doubles.subarray(0, nextResult / 8));
  larger.set(doubles.subarray(BOTTOM / 8, top / 8), BOTTOM / 8);
  kernels = instantiateKernels(memory);
  doubles = larger;
  buffer = memory.buffer;
  capacity = pages * PAGE;
}

/** Room for `length` doubles, not cleared, until the enclosing `scoped` ends. */
export function temporary(length: number): Address {
  const address = top;
  const end = address + footprint(length);
  if (end > capacity) moveToLargerMemory(end);
  top = end;
  return address;
}

/** Runs `work` and then frees its temporaries. */
export function scoped<Result>(work: () => Result): Result {
  if (capacity === 0) moveToLargerMemory(0);
  const mark = top;
  try {
    return work();
  } finally {
    top = mark;
  }
}

/** Room for `length` doubles, not cleared, until it is freed. Never call this inside `scoped`. */
export function allocate(length: number): Block {
  let address = BOTTOM;
  let index = 0;
  for (; index < blocks.length && address + footprint(length) > blocks[index].address; index++) {
    address = blocks[index].address + footprint(blocks[index].length);
  }
  const block = { address: index < blocks.length ? address : temporary(length), length };
  blocks.splice(index, 0, block);
  return block;
}

/** Frees a block, if there is one. Never call this inside `scoped`. */
export function free(block: Block | undefined): void {
  const index = block ? blocks.indexOf(block) : -1;
  if (index < 0) return;
  blocks.splice(index, 1);
  const last = blocks.at(-1);
  top = last ? last.address + footprint(last.length) : BOTTOM;
}

/** Whether the kernels read `values` where it is, with no copy. */
export function isResident(values: Float64Array): boolean {
  // Asking a tiny array for its buffer costs more than a copy.
  return values.length > 8 && values.buffer === buffer;
}

/** The address of `values` for reading: its own if it is resident, or else that of a temporary copy. */
export function addressOf(values: Float64Array): Address {
  if (isResident(values)) return values.byteOffset;
  const address = temporary(values.length);
  doubles.set(values, address / 8);
  return address;
}

/** A temporary that holds `length` copies of `value`. */
export function filled(length: number, value: number): Address {
  const address = temporary(length);
  kernels.fill(address, length, value);
  return address;
}

/** Copies `length` doubles within the memory. The ranges may overlap. */
export function copy(to: Address, from: Address, length: number): void {
  doubles.copyWithin(to / 8, from / 8, from / 8 + length);
}

/** A view of `length` doubles. */
export function viewOf(address: Address, length: number): Float64Array {
  return new Float64Array(buffer, address, length);
}

/**
 * Runs synchronous `work` in which this package's results leave no garbage: they are valid only until the next call of
 * `transient` that is not within this one. Copy, with `slice`, whatever must last.
 */
export function transient<Result>(work: () => Result): Result {
  if (isTransient) return work();
  if (capacity === 0) moveToLargerMemory(0);
  nextResult = firstResult;
  isTransient = true;
  try {
    return work();
  } finally {
    isTransient = false;
  }
}

/** Runs synchronous `work` as if it were outside any `transient`, whose results so far stay valid. */
export function lasting<Result>(work: () => Result): Result {
  if (!isTransient) return work();
  const first = firstResult;
  firstResult = nextResult;
  isTransient = false;
  try {
    return work();
  } finally {
    firstResult = first;
    isTransient = true;
  }
}

/** The address for a result, or 0 if it must own its memory. */
function transientRoom(length: number): Address {
  const address = nextResult;
  if (!isTransient || address + footprint(length) > BOTTOM) return 0;
  nextResult += footprint(length);
  return address;
}

/** A new vector of zeros. */
export function zeroVector(length: number): Float64Array {
  const address = transientRoom(length);
  if (address === 0) return new Float64Array(length);
  kernels.fill(address, length, 0);
  return viewOf(address, length);
}

/** A result that holds a copy of `length` doubles. */
export function copyOut(address: Address, length: number): Float64Array {
  const to = transientRoom(length);
  if (to === 0) return new Float64Array(viewOf(address, length));
  copy(to, address, length);
  return viewOf(to, length);
}

/** Room, not cleared, for a kernel to write a result that `resultAt` then gives. In `transient` work that saves a copy. */
export function resultRoom(length: number): Address {
  return transientRoom(length) || temporary(length);
}

/** The result that was written in a `resultRoom`. */
export function resultAt(address: Address, length: number): Float64Array {
  return address < BOTTOM ? viewOf(address, length) : copyOut(address, length);
}
