import { InputError, z, type Matrix } from "@eigenfolio/core";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { parse, stringify } from "devalue";
import { compacted, universeAmong, type Decision, type Memory } from "./memory.js";
import { mapOf, namedValuesOf } from "./named-values.js";

const format = "eigenfolio-live";
const version = 1;

const numbers = z.custom<Float64Array>((value) => value instanceof Float64Array);
const names = z.array(z.string()).readonly();
const byName = z.map(z.string(), z.number()).readonly();
const matrix = z.object({ rows: z.int(), columns: z.int(), values: numbers });
const panel = matrix.extend({ dates: names, assets: names });

const savedDecision = z.object({
  date: z.string(),
  count: z.int(),
  periodsPerYear: z.number(),
  refitDate: z.string(),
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

const savedMemory = z.object({
  window: z.object({
    returns: panel,
    volume: panel.optional(),
    observedFactors: panel.optional(),
    benchmark: panel.optional(),
  }),
  closes: byName.optional(),
  decision: savedDecision.optional(),
  warnings: z
    .array(z.object({ code: z.string(), message: z.string(), date: z.string().optional(), assets: names.optional() }))
    .readonly(),
});

const savedSession = z.object({ options: z.map(z.string(), z.string()), memory: savedMemory.optional() });
const heading = z.looseObject({ format: z.literal(format), version: z.int() });

/** What a checkpoint holds. */
export interface Checkpoint {
  /** As `bindingOptions` gives them. */
  readonly options: Map<string, string>;
  readonly memory?: Memory;
}

/** A checkpoint as JSON. The session within is in devalue's format, which keeps every bit of a number, and NaN. */
export function checkpointToJson({ options, memory }: Checkpoint): string {
  const kept = memory && compacted(memory);
  const saved = { options, memory: kept && { ...kept, decision: kept.decision && toSaved(kept.decision) } };
  const session: unknown = JSON.parse(stringify(saved satisfies z.input<typeof savedSession>));
  return `${JSON.stringify({ format, version, sha256: checksumOf(session), session })}\n`;
}

/** Reads a checkpoint, refusing one that is damaged or from a later release. */
export function checkpointFromJson(text: string): Checkpoint {
  const damaged = (why: string, cause?: unknown) =>
    new InputError(`The checkpoint is damaged: ${why}. Restore a copy, or start a new session.`, { cause });
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw damaged("it is not complete JSON in UTF-8", cause);
  }
  const file = heading.safeParse(json).data;
  if (!file) throw new InputError("This is not the checkpoint of a live session.");
  if (file.version !== version) {
    throw new InputError(
      `The checkpoint has format ${file.version}, but this release reads ${version}. Update Eigenfolio.`,
    );
  }
  const { session = null } = file;
  if (file.sha256 !== checksumOf(session)) throw damaged("its content does not match its checksum");
  const saved = savedSession.safeParse(parse(JSON.stringify(session)));
  if (!saved.success) throw damaged("parts of the session are missing", saved.error);
  const { options, memory } = saved.data;
  const decision = memory?.decision && fromSaved(memory.decision, memory.window.returns.assets);
  return { options, memory: memory && { ...memory, decision } };
}

/** Keys are sorted first, as a formatter or a database may store them in another order. */
function checksumOf(session: unknown): string {
  const text = JSON.stringify(session, (_, value: unknown) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** Arrays are copied, since a view would bring its whole buffer. */
function toSaved({ refit: { date, model }, diagnostics, ...decision }: Decision): z.input<typeof savedDecision> {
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

function fromSaved(saved: z.output<typeof savedDecision>, allAssets: readonly string[]): Decision {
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
