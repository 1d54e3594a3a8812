import {
  dayMs,
  isNumbered,
  isPanel,
  timeOf,
  traitsOf,
  type Estimator,
  type FitContext,
  type NamedData,
  type Panel,
  type Window,
} from "@eigenfolio/core/host";
import { dataOver, sideDataOf } from "./data/cut-data.js";
import type { Gaps } from "./gaps.js";
import type { Market } from "./market.js";
import type { Span } from "./schedule.js";
import { universeOf } from "./universe.js";

/**
 * Cuts the windows of a conditional estimator for spans that move forwards. Each has every asset, with gaps as zeros and
 * their mask. A row is written once, when a window first reaches it, and a `readOnly` estimator's windows share it.
 */
export function createConditionalCutter(market: Market, estimator: Estimator, gaps: Gaps, spans: readonly Span[]) {
  const { assets, columns } = market.returns;
  const reader = { ...traitsOf(estimator), readsGaps: false };
  const universe = universeOf(assets, new Uint8Array(columns));
  const [first, capacity] = [spans[0].start, spans[spans.length - 1].end - spans[0].start];
  const [filled, mask] = [new Float64Array(capacity * columns), new Uint8Array(capacity * columns)];
  const stores = new Map<string, Float64Array>();
  let written = first;

  const cut = (span: Span): Window & Pick<FitContext, "opening"> => {
    const added = { start: written, end: span.end };
    const { values } = gaps.cut(added, universe);
    for (let cell = 0, at = (written - first) * columns; cell < values.length; cell++, at++) {
      if (Number.isNaN(values[cell])) continue;
      filled[at] = values[cell];
      mask[at] = 1;
    }
    written = span.end;

    const dates = market.returns.dates.slice(span.start, span.end);
    const [from, to] = [span.start - first, span.end - first];
    const view = (store: Float64Array, names: readonly string[]): Panel => {
      const values = store[reader.readOnly ? "subarray" : "slice"](from * names.length, to * names.length);
      return { dates, assets: names, rows: dates.length, columns: names.length, values };
    };
    const extended = (key: string, rows: Panel) => {
      const store = stores.get(key) ?? new Float64Array(capacity * rows.columns);
      stores.set(key, store);
      store.set(rows.values, (added.start - first) * rows.columns);
      return view(store, rows.assets);
    };
    const data = Object.entries(dataOver(market, reader, added, assets).data ?? {}).map(
      ([name, entry]): [string, NamedData[string]] => {
        if (isPanel(entry)) return [name, extended(name, entry)] as const;
        if (!isFields(entry)) return [name, entry] as const;
        const fields = Object.entries(entry).map(
          ([field, rows]) => [field, extended(`${name}.${field}`, rows)] as const,
        );
        return [name, Object.fromEntries(fields)] as const;
      },
    );
    const opened = span.start > 0 ? market.returns.dates[span.start - 1] : dateBefore(market.returns.dates);
    const then = opened && { ...market, returns: { ...market.returns, dates: [opened] } };
    return {
      ...sideDataOf(Object.fromEntries(data)),
      returns: view(filled, assets),
      observed: mask[reader.readOnly ? "subarray" : "slice"](from * columns, to * columns),
      opening: then ? dataOver(then, reader, { start: 0, end: 1 }, assets).data : undefined,
    };
  };
  return { universe, cut };
}

function isFields(entry: NamedData[string]): entry is Readonly<Record<string, Panel>> {
  return entry !== undefined && !Array.isArray(entry);
}

/** The date on which the first period opened, taking it to be as long as the second. Unknown within a day. */
function dateBefore([first, second]: readonly string[]): string | undefined {
  if (isNumbered(first)) return String(2 * Number(first) - Number(second));
  if (first.includes(":")) return undefined;
  const start = new Date(timeOf(first));
  const days = (timeOf(second) - timeOf(first)) / dayMs;
  const isMonthEnd = first.length === "2020-01".length || start.getUTCDate() > 25;
  if (days > 25 && isMonthEnd) {
    start.setUTCMonth(start.getUTCMonth() - Math.round(days / 30.4), 1);
    return start.toISOString().slice(0, "2020-01".length);
  }
  if (days > 25) start.setUTCMonth(start.getUTCMonth() - Math.round(days / 30.4));
  else start.setUTCDate(start.getUTCDate() - days);
  return start.toISOString().slice(0, "2020-01-01".length);
}
