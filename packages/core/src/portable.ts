import { memoized } from "./collections.js";
import { isRecord, mapChildren } from "./plain-data.js";
import { isPlugin, type Plugin, type PluginReference } from "./plugin.js";

/** A value whose plugins have been replaced by their references. */
export interface Portable {
  readonly value: unknown;
  /** Every plugin in it, nested ones included. Options are left out, as they may hold plugins, which cannot be cloned. */
  readonly references: readonly Omit<PluginReference, "options">[];
}

/**
 * Replaces the plugins in a value by references, and its typed arrays by what `pack` makes of them. Undefined if it
 * holds a function, an altered plugin or an instance of a class, which cannot travel.
 */
export function toPortable(value: unknown, pack = (array: ArrayBufferView): unknown => array): Portable | undefined {
  const references: Omit<PluginReference, "options">[] = [];
  const obstacles: unknown[] = [];
  const encode = oncePerObject((part): unknown => {
    if (ArrayBuffer.isView(part)) return pack(part);
    if (isPlugin(part) && part.reference) {
      const { role, name, module } = part.reference;
      references.push({ role, name, module });
      return { $plugin: { ...part.reference, options: mapChildren(part.reference.options, encode) } };
    }
    if (!isRecord(part) && !cloneable.some((kind) => part instanceof kind)) obstacles.push(part);
    return mapChildren(part, encode);
  });
  const encoded = encode(value);
  return obstacles.length > 0 ? undefined : { value: encoded, references };
}

/** Undoes `toPortable`, making each plugin with `create`, innermost first. `unpack` sees every other object. */
export function fromPortable(
  value: unknown,
  create: (reference: PluginReference) => Plugin,
  unpack = (part: unknown) => part,
): unknown {
  const decode = oncePerObject((part): unknown => {
    const decoded = mapChildren(part, decode);
    return isEncodedPlugin(decoded) ? create(decoded.$plugin) : unpack(decoded);
  });
  return decode(value);
}

const cloneable = [Array, Date, Map, Set, RegExp, ArrayBuffer];

/** Leaves primitives alone, and changes an object that is met twice only once, so that it stays one object. */
function oncePerObject(change: (part: object) => unknown): (part: unknown) => unknown {
  const once = memoized(change);
  return (part) => (part !== null && (typeof part === "object" || typeof part === "function") ? once(part) : part);
}

function isEncodedPlugin(value: unknown): value is { $plugin: PluginReference } {
  return isRecord(value) && isPlugin(value.$plugin);
}
