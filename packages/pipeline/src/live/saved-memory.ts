import { z, type Matrix, type Panel } from "@eigenfolio/core";
import type { Market, Source } from "@eigenfolio/windowing";
import { universeAmong, type Decision, type Memory } from "./memory.js";
import { mapOf, namedValuesOf } from "./named-values.js";
import { patched, patchOf } from "./panel-patch.js";

const numbers = z.custom<Float64Array>((value) => value instanceof Float64Array);
const names = z.array(z.string()).readonly();
const byName = z.map(z.string(), z.number()).readonly();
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
    details: byName,
  }),
  scores: numbers,
  diagnostics: z.map(z.string(), numbers),
  rejections: z.array(z.string().optional()).readonly(),
  positions: byName,
  recent: z.array(z.object({ date: z.string(), weights: byName })).readonly(),
  ruleState: z.string(),
  hedgeState: z.string(),
});

const savedWarning = z.object({
  code: z.string(),
  message: z.string(),
  date: z.string().optional(),
  assets: names.optional(),
});

/** A market with its side data by name. */
interface Named<Each> {
  readonly returns: Each;
  readonly data: ReadonlyMap<string, Each>;
}

/** The one market that a checkpoint holds in full. */
export const savedBase = z.object({ returns: savedPanel, data: z.map(z.string(), savedPanel).readonly() });

const savedMarket = z.object({ returns: savedPatch, data: z.map(z.string(), savedPatch).readonly() });

/** A session's memory, with its markets as they differ from the base. */
export const savedMemory = z.object({
  window: savedMarket,
  given: savedMarket,
  closes: byName.optional(),
  decision: savedDecision.optional(),
  warnings: z.array(savedWarning).readonly(),
});

/** Version 1 has one market, with a field for each of three kinds of side data. It is read as a base and a memory. */
export const firstSavedMemory = savedMemory
  .omit({ given: true })
  .extend({ window: z.object({ returns: savedPanel }).catchall(savedPanel.optional()) })
  .transform(({ window, ...rest }) => {
    const { returns, ...side } = window;
    const base = {
      returns,
      data: new Map(Object.entries(side).flatMap(([name, panel]) => (panel ? [[name, panel]] : []))),
    };
    const same = alongside(base, base, patchOf);
    return { base, memory: { ...rest, window: same, given: same } };
  });

/** A market as a checkpoint's base. */
export function baseOf({ returns, data }: Market): Named<Source> {
  return { returns, data: new Map(Object.entries(data)) };
}

/** A compacted memory, ready to store. */
export function toSaved(memory: Memory, base: Named<Panel> | undefined): z.output<typeof savedMemory> {
  const { closes, decision, warnings } = memory;
  const [window, given] = [memory.window, memory.given].map((market) => alongside(baseOf(market), base, patchOf));
  return { window, given, closes, decision: decision && storedDecision(decision), warnings };
}

/** The memory that `toSaved` was given. */
export function fromSaved(saved: z.output<typeof savedMemory>, base: Named<Panel> | undefined): Memory {
  const [window, given] = [saved.window, saved.given].map((patches) => {
    const { returns, data } = alongside(patches, base, patched);
    return { returns, data: Object.fromEntries(data) };
  });
  const decision = saved.decision && restoredDecision(saved.decision, window.returns.assets);
  return { ...saved, window, given, decision };
}

/** Converts each part of a market, given the base's panel of the same name. */
function alongside<From, To>(
  { returns, data }: Named<From>,
  base: Named<Panel> | undefined,
  convert: (part: From, base: Panel | undefined) => To,
): Named<To> {
  return {
    returns: convert(returns, base?.returns),
    data: new Map([...data].map(([name, part]) => [name, convert(part, base?.data.get(name))])),
  };
}

/** Arrays are copied, since a view would bring its whole buffer. */
function storedDecision({
  refit: { date, model },
  diagnostics,
  ...decision
}: Decision): z.output<typeof savedDecision> {
  const copyOf = ({ rows, columns, values }: Matrix) => ({ rows, columns, values: values.slice() });
  return {
    ...decision,
    positions: mapOf(decision.positions),
    recent: decision.recent.map((dated) => ({ ...dated, weights: mapOf(dated.weights) })),
    refitDate: date,
    model: {
      assets: [...model.assets],
      factorNames: [...model.factorNames],
      loadings: copyOf(model.loadings),
      weights: model.weights && copyOf(model.weights),
      eigenvalues: model.eigenvalues.slice(),
      details: new Map(Object.entries(model.details)),
    },
    scores: decision.scores.slice(),
    diagnostics: new Map(Object.entries(diagnostics).map(([name, values]) => [name, values.slice()])),
  };
}

function restoredDecision(saved: z.output<typeof savedDecision>, allAssets: readonly string[]): Decision {
  const { refitDate, model, diagnostics, ...decision } = saved;
  const universe = universeAmong(allAssets, model.assets);
  const refit = { date: refitDate, universe, model: { ...model, details: Object.fromEntries(model.details) } };
  return {
    ...decision,
    refit,
    diagnostics: Object.fromEntries(diagnostics),
    positions: namedValuesOf(decision.positions),
    recent: decision.recent.map((dated) => ({ ...dated, weights: namedValuesOf(dated.weights) })),
  };
}
