import { InputError, isPlugin, toPortable } from "@eigenfolio/core/host";
import { dataTimingOptions } from "@eigenfolio/windowing";
import { builtInRegistry } from "../settings/built-ins.js";
import { fieldsOf } from "../settings/fields.js";
import { scoringOptions, tradingOptions } from "../stat-arb/options.js";
import type { Checkpoint } from "./checkpoint.js";
import type { LiveSettings } from "./options.js";

const unset = "not set";
const schemas = [scoringOptions, tradingOptions, dataTimingOptions];
const binding = [...schemas.flatMap(({ shape }) => Object.keys(shape)), "costBps", "lag"];

/** The options that a session's state depends on, as text by name: `corrWindow`, `rule`, `rule.openLong` and so on. */
export function bindingOptions(settings: LiveSettings): Map<string, string> {
  const given = new Map<string, unknown>(Object.entries(settings));
  const entriesOf = (name: string, value: unknown): [string, string][] => {
    if (isListByAsset(name, value)) return [];
    if (!isPlugin(value)) return [[name, textOf(value)]];
    const own = Object.entries(value.options).flatMap(([option, each]) => {
      // A function or an object of a class that the schema made can read the same whatever it was made from.
      const isOpaque = !isPlugin(each) && !toPortable(each) && value.reference;
      return entriesOf(`${name}.${option}`, isOpaque ? value.reference.options[option] : each);
    });
    return [[name, value.name], ...own];
  };
  return new Map(binding.flatMap((name) => entriesOf(name, given.get(name))));
}

/** Lists by asset grow as tickers join, so they are data rather than options. */
function isListByAsset(name: string, value: unknown): boolean {
  return name === "members" || (name.endsWith(".sectors") && typeof value === "object" && !Array.isArray(value));
}

/** Refuses settings that differ from those that a session was started with. */
export function checkUnchanged({ options, memory }: Checkpoint, settings: LiveSettings): void {
  const [saved, current] = [new Map(options), bindingOptions(settings)];
  // Stating the figure that the session took from the dates changes nothing.
  const settled = memory?.decision?.periodsPerYear;
  if (settled !== undefined && settings.periodsPerYear === settled) saved.set("periodsPerYear", textOf(settled));
  const defaults = new Map([...Object.entries(settings)].flatMap(([slot, value]) => builtInDefaults(slot, value)));
  for (const { name, fallback } of schemas.flatMap(fieldsOf)) defaults.set(name, textOf(fallback));
  const changes = [...new Set([...saved.keys(), ...current.keys()])]
    // An option that did not exist when the session was saved had its default.
    .map((name) => ({ name, was: saved.get(name) ?? defaults.get(name) ?? unset, is: current.get(name) ?? unset }))
    .filter(({ was, is }) => was !== is)
    .filter(({ name }, _, all) => !all.some((other) => name.startsWith(`${other.name}.`)));
  if (changes.length === 0) return;
  const list = changes.map(({ name, was, is }) => `${name} was ${was} and is now ${is}`).join("; ");
  throw new InputError(
    `The options have changed since the session was saved: ${list}. Go back, or start a new session.`,
  );
}

function builtInDefaults(slot: string, value: unknown): [string, string][] {
  if (!isPlugin(value)) return [];
  const factories = builtInRegistry().list(value.role);
  const schema = factories.find(({ pluginName }) => pluginName === value.name)?.schema;
  return schema ? fieldsOf(schema).map(({ name, fallback }) => [`${slot}.${name}`, textOf(fallback)]) : [];
}

function textOf(value: unknown): string {
  if (value === undefined) return unset;
  if (typeof value === "number" || typeof value === "function") return String(value);
  return JSON.stringify(value, (_, part: unknown) => {
    if (part instanceof Map || part instanceof Set) return Array.from<unknown>(part);
    const isLost = typeof part === "function" || typeof part === "bigint" || part instanceof RegExp;
    return isLost || (typeof part === "number" && !Number.isFinite(part)) ? String(part) : part;
  });
}
