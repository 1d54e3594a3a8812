import { InputError, z } from "@eigenfolio/core";
import { parse, stringify } from "devalue";
import { expectationSchema } from "./breaks.js";
import { digestOf } from "./digest.js";
import { compacted, type Memory } from "./memory.js";
import type { OrderLog } from "./orders.js";
import type { PluginCode } from "./plugin-code.js";
import { quotesSchema } from "./quotes.js";
import { firstSavedMemory, fromSaved, savedBase, savedMemory, toSaved } from "./saved-memory.js";

const format = "eigenfolio-live";
const version = 2;

const texts = z.map(z.string(), z.string()).readonly();

const savedSession = z.object({
  options: texts,
  code: z.map(z.string(), texts).readonly(),
  firstOrdered: z.string().optional(),
  quotes: quotesSchema.optional(),
  expected: z.array(expectationSchema).readonly().optional(),
  base: savedBase.optional(),
  memory: savedMemory.optional(),
  earlier: z.object({ memory: savedMemory.optional() }).optional(),
});

/** Version 1 knows nothing of plugins' code, or of the update before. */
const firstSavedSession = z
  .object({ options: texts, memory: firstSavedMemory.optional() })
  .transform(({ options, memory }) => ({ options, code: new Map(), ...memory }));

const sessionByVersion = new Map<number, z.ZodType<z.output<typeof savedSession>>>([
  [1, firstSavedSession],
  [version, savedSession],
]);

const heading = z.looseObject({ format: z.literal(format), version: z.int() });

/** What a checkpoint holds. */
export interface Checkpoint {
  /** As `bindingOptions` gives them. */
  readonly options: ReadonlyMap<string, string>;
  readonly code: PluginCode;
  readonly memory?: Memory;
  readonly log: OrderLog;
  /** What the session knew before the last update that brought new rows, which is nothing if that was its first. */
  readonly earlier?: { readonly memory?: Memory };
}

/** A checkpoint as JSON. The session within is in devalue's format, which keeps every bit of a number, and NaN. */
export function checkpointToJson({ options, code, memory, earlier, log }: Checkpoint): string {
  const kept = memory && compacted(memory);
  const base = kept?.given;
  const saved = savedSession.encode({
    options,
    code,
    ...log,
    base,
    memory: kept && toSaved(kept, base),
    earlier: earlier && { memory: earlier.memory && toSaved(compacted(earlier.memory), base) },
  });
  const session: unknown = JSON.parse(stringify(saved));
  return `${JSON.stringify({ format, version, sha256: digestOf(session), session })}\n`;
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
  const schema = sessionByVersion.get(file.version);
  if (!schema) {
    throw new InputError(
      `The checkpoint has format ${file.version}, but this release reads up to ${version}. Update Eigenfolio.`,
    );
  }
  const { session = null } = file;
  if (file.sha256 !== digestOf(session)) throw damaged("its content does not match its checksum");
  const saved = schema.safeParse(parse(JSON.stringify(session)));
  if (!saved.success) throw damaged("parts of the session are missing", saved.error);
  const { options, code, base, memory, earlier, ...log } = saved.data;
  return {
    options,
    code,
    log,
    memory: memory && fromSaved(memory, base),
    earlier: earlier && { memory: earlier.memory && fromSaved(earlier.memory, base) },
  };
}
