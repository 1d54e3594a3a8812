import { isPlugin, isRecord, memoized, sha256, type PluginReference, type Registry } from "@eigenfolio/core/host";

/** What identifies some settings or data. */
export interface Fingerprint {
  /** The same for equal contents, whatever the order of their keys. */
  readonly hash: string;
  /** The plugins in it. */
  readonly plugins: readonly PluginReference[];
  /** False if it holds something opaque, such as a function, so that the hash holds only for this fingerprinter. */
  readonly lasting: boolean;
}

/** Shorter text stands for itself, which is much quicker than a digest. */
const longestPlainText = 256;

/** Makes a function that fingerprints values by SHA-256, reading each object once. */
export function createFingerprinter(registry: Registry): (value: unknown) => Fingerprint {
  const fingerprint = memoized((value: unknown) => ofObject(isObject(value) ? value : [value]));

  function ofObject(value: object): Fingerprint {
    if (ArrayBuffer.isView(value)) {
      const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
      return { hash: value.constructor.name + sha256(bytes), plugins: [], lasting: true };
    }
    const plugin = isPlugin(value) ? value : undefined;
    const reference = plugin?.reference;
    // With its defaults filled in, so that giving one makes no new trial.
    const parts =
      plugin && reference
        ? partsOfPlugin({ ...reference, options: plugin.options }, plugin.code, registry)
        : partsOf(value);
    if (!parts) return { hash: crypto.randomUUID(), plugins: [], lasting: false };
    const prints = parts.filter(isObject).map(fingerprint);
    const pieces = [...parts.map((part) => (isObject(part) ? null : textOf(part))), ...prints.map(({ hash }) => hash)];
    const text = JSON.stringify(pieces);
    return {
      hash: text.length > longestPlainText ? sha256(text) : text,
      plugins: [...(reference ? [reference] : []), ...prints.flatMap(({ plugins }) => plugins)],
      lasting: prints.every(({ lasting }) => lasting),
    };
  }

  return fingerprint;
}

/** A name stands for a plugin's code only within a module or a registry: two closures can share one. */
function partsOfPlugin(
  { role, name, module, options }: PluginReference,
  code: string | undefined,
  registry: Registry,
): unknown[] | undefined {
  const isNamed = module !== undefined || registry.list(role).some((each) => each.pluginName === name && !each.module);
  return isNamed ? [role, name, module, code, options] : undefined;
}

function partsOf(value: object): unknown[] | undefined {
  if (value instanceof Date) return ["Date", value.getTime()];
  if (Array.isArray(value) || value instanceof Map || value instanceof Set) {
    return [value.constructor.name, ...Array.from<unknown>(value)];
  }
  if (!isRecord(value)) return undefined;
  const entries = Object.entries(value).filter(([, part]) => part !== undefined);
  return ["Object", ...entries.sort(([a], [b]) => (a < b ? -1 : 1)).flat()];
}

function isObject(value: unknown): value is object {
  return typeof value === "function" || (typeof value === "object" && value !== null);
}

function textOf(primitive: unknown): string {
  return `${typeof primitive} ${String(primitive)}`;
}
