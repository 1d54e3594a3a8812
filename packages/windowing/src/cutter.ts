import { traitsOf, type SettledTraits, type Estimator, type Panel, type Window } from "@eigenfolio/core/host";
import { createGramCache, createScratch, isResident, type GramCache } from "@eigenfolio/linalg";
import { dataOver } from "./data/cut-data.js";
import type { Market } from "./market.js";
import type { Span } from "./schedule.js";
import type { Universe } from "./universe.js";

/** Copies windows out of a market, so that no plugin meets a future row or damages the panel. */
export type WindowCutter = ReturnType<typeof cutterOn>;

/**
 * Makes a cutter for one block of dates. `readOnly` is a promise not to change the returns of a cut, which saves a copy.
 * A cut has the named data that `needs` lists or, by default, all of it. Cutters `beside` each other gather their rows
 * once, so a `readOnly` cut lasts only while the others cut within it.
 */
export function createWindowCutter(
  market: Market,
  given: Partial<SettledTraits> = {},
  beside?: WindowCutter,
): WindowCutter {
  return cutterOn(market, given, beside?.filled ?? createFilledRows(market.returns));
}

function cutterOn(market: Market, given: Partial<SettledTraits>, filled: ReturnType<typeof createFilledRows>) {
  const { readOnly = false, ...reader } = { needs: {}, readsAnything: !given.needs, readsGaps: !given.needs, ...given };
  const scratch = createScratch();
  let cache: GramCache | undefined;
  let latest: { returns: Panel; start: number; universe: Universe; universeKey: number } | undefined;
  return {
    filled,
    /** The universe's returns over the span, with gaps as zeros. The next cut reuses their memory. */
    cut(span: Span, universe: Universe): Window {
      const { start, end } = span;
      const [rows, columns] = [end - start, universe.columns.length];
      const kept = filled.over(span, universe);
      const values = readOnly ? kept : scratch.matrix(rows, columns).values;
      if (values !== kept) values.set(kept);
      const returns = { dates: market.returns.dates.slice(start, end), assets: universe.assets, rows, columns, values };
      const universeKey = (latest?.universeKey ?? 0) + (latest?.universe === universe ? 0 : 1);
      latest = { returns, start, universe, universeKey };
      return { ...dataOver(market, reader, span, universe.assets), returns };
    },
    /** Points the cutter's cache at the latest cut, or a `copy` of its returns, so that a fit shares work with earlier fits. */
    cache(copy?: Panel): GramCache {
      cache ??= createGramCache();
      if (latest) cache.moveTo(copy ?? latest.returns, latest.start, latest.universeKey);
      return cache;
    },
    /** Returns its memory. */
    release() {
      cache?.release();
      filled.release();
      scratch.release();
    },
  };
}

/** How to cut for an estimator. One that `defineEstimator` made copies the returns itself, unless it only reads them. */
export function cutsFor(estimator: Estimator): SettledTraits {
  return { ...traitsOf(estimator), readOnly: estimator.traits !== undefined };
}

/** Returns that an estimator may be given, and that stay as they are: a copy, unless it makes its own or needs none. */
export function offeredTo(estimator: Estimator, returns: Panel): Panel {
  return cutsFor(estimator).readOnly ? returns : { ...returns, values: returns.values.slice() };
}

const spareRows = 64;

/** Keeps the universe's columns with gaps as zeros, so that a window which moves on gathers only its new rows. */
function createFilledRows(returns: Panel) {
  const scratch = createScratch();
  let buffer: Float64Array = new Float64Array(0);
  let held: { start: number; end: number; universe: Universe } | undefined;
  function over({ start, end }: Span, universe: Universe): Float64Array {
    const { columns } = universe;
    const width = columns.length;
    const reusable = held?.universe === universe && start >= held.start && start <= held.end;
    // When the kernels move to a larger memory, they can no longer read the old buffer in place.
    const isLeftBehind = !isResident(buffer);
    if (!held || !reusable || isLeftBehind || (end - held.start) * width > buffer.length) {
      if (isLeftBehind || (end - start + spareRows / 2) * width > buffer.length)
        buffer = scratch.matrix(end - start + spareRows, width).values;
      held = { start, end: start, universe };
    }
    gather(returns, { start: held.end, end }, columns, buffer.subarray((held.end - held.start) * width));
    held.end = Math.max(held.end, end);
    return buffer.subarray((start - held.start) * width, (end - held.start) * width);
  }
  return { over, release: () => scratch.release() };
}

/** Writes these rows and columns of the returns into `into`, with gaps as zeros. */
export function gather(
  { columns: stride, values }: Panel,
  { start, end }: Span,
  columns: Int32Array,
  into: Float64Array,
): void {
  const width = columns.length;
  for (let row = start; row < end; row++) {
    const from = row * stride;
    const to = (row - start) * width;
    for (let column = 0; column < width; column++) into[to + column] = values[from + columns[column]] || 0;
  }
}
