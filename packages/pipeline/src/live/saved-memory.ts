import { z, type Panel } from "@eigenfolio/core";
import type { Market, Source } from "@eigenfolio/windowing";
import { universeAmong, type Memory } from "./memory.js";
import type { NamedValues } from "./named-values.js";
import { patched, patchOf, type PanelPatch } from "./panel-patch.js";

const vector = z.custom<Float64Array>((value) => value instanceof Float64Array);
/** It is stored as a copy, since a view would bring its whole buffer. */
const numbers = z.codec(vector, vector, { decode: (values) => values, encode: (values) => values.slice() });
const names = z.array(z.string()).readonly();
const byName = z.map(z.string(), z.number());
const namedValues = z.codec(byName, z.custom<NamedValues>(), {
  decode: (map) => ({ names: [...map.keys()], values: Float64Array.from(map.values()) }),
  encode: ({ names, values }) => new Map(names.map((name, place) => [name, values[place]])),
});
/** Names are stored as a map's keys, which can be any text. */
const record = <Value>(value: z.ZodType<Value, Value>) =>
  z.codec(z.map(z.string(), value), z.custom<Readonly<Record<string, Value>>>(), {
    decode: (map) => Object.fromEntries(map),
    encode: (given) => new Map(Object.entries(given)),
  });
const matrix = z.object({ rows: z.int(), columns: z.int(), values: numbers });

const ofSource = { labels: names.optional(), delay: z.number().optional(), maxAge: z.number().optional() };

const savedPanel = matrix.extend({ dates: names, assets: names });

const savedPatch = z.object({
  ...ofSource,
  dates: names,
  assets: names,
  differs: z.custom<Uint8Array>((value) => value instanceof Uint8Array),
  values: numbers,
});

const savedPlacement = z.object({ targets: namedValues, kept: names, sizing: byName.readonly(), unmet: names });

const savedDecision = z.object({
  date: z.string(),
  count: z.int(),
  periodsPerYear: z.number(),
  refitDate: z.string(),
  members: z.string().optional(),
  model: z.object({
    assets: names,
    factorNames: names,
    loadings: matrix,
    weights: matrix.optional(),
    eigenvalues: numbers,
    details: record(z.number()),
  }),
  scores: numbers,
  diagnostics: record(numbers),
  rejections: z.array(z.string().optional()).readonly(),
  positions: namedValues,
  holdings: namedValues.optional(),
  recent: z.array(z.object({ date: z.string(), weights: namedValues, placed: savedPlacement.optional() })).readonly(),
  ruleState: z.string(),
  hedgeState: z.string(),
});

const savedWarning = z.object({
  code: z.string(),
  message: z.string(),
  date: z.string().optional(),
  assets: names.optional(),
});

/** The one market that a checkpoint holds in full. */
export const savedBase = z.object({ returns: savedPanel, data: record<Panel>(savedPanel) });

const savedMarket = z.object({ returns: savedPatch, data: record<PanelPatch>(savedPatch) });

/** A session's memory, with its markets as they differ from the base. */
export const savedMemory = z.object({
  window: savedMarket,
  given: savedMarket,
  closes: byName.readonly().optional(),
  decision: savedDecision.optional(),
  warnings: z.array(savedWarning).readonly(),
});

/** Version 1 has one market, with a field for each of three kinds of side data. It is read as a base and a memory. */
export const firstSavedMemory = savedMemory
  .omit({ given: true })
  .extend({ window: z.object({ returns: savedPanel }).catchall(savedPanel.optional()) })
  .transform(({ window, ...rest }) => {
    const { returns, ...side } = window;
    const panels = Object.entries(side).flatMap(([name, panel]) => (panel ? [[name, panel] as const] : []));
    const base = { returns, data: Object.fromEntries(panels) };
    const same = alongside(base, base, patchOf);
    return { base, memory: { ...rest, window: same, given: same } };
  });

/** A compacted memory, ready to store. */
export function toSaved(memory: Memory, base: Market | undefined): z.output<typeof savedMemory> {
  const { decision: last } = memory;
  const [window, given] = [memory.window, memory.given].map((market) =>
    alongside<Source, PanelPatch>(market, base, patchOf),
  );
  return {
    ...memory,
    window,
    given,
    decision: last && { ...last, model: last.refit.model, refitDate: last.refit.date },
  };
}

/** The memory that `toSaved` was given. */
export function fromSaved({ decision, ...saved }: z.output<typeof savedMemory>, base: Market | undefined): Memory {
  const [window, given] = [saved.window, saved.given].map((patches) => alongside(patches, base, patched));
  if (!decision) return { ...saved, window, given };
  const { refitDate: date, model, ...rest } = decision;
  const universe = universeAmong(window.returns.assets, model.assets);
  return { ...saved, window, given, decision: { ...rest, refit: { date, universe, model } } };
}

/** Converts each part of a market, given the base's panel of the same name. */
function alongside<From, To>(
  { returns, data }: { returns: From; data: Readonly<Record<string, From>> },
  base: Market | undefined,
  convert: (part: From, base: Panel | undefined) => To,
) {
  const bases = new Map(Object.entries(base?.data ?? {}));
  const parts = Object.entries(data).map(([name, part]) => [name, convert(part, bases.get(name))] as const);
  return { returns: convert(returns, base?.returns), data: Object.fromEntries(parts) };
}
