import { lasting } from "@eigenfolio/linalg";
import type { z } from "zod";
import { InputError, isInputError, messageOf, PluginError } from "./errors.js";
import type { Needs } from "./needs.js";
import { parseOptions } from "./options.js";
import { mapChildren } from "./plain-data.js";
import { settleTraits, unknownTraits, type SettledTraits, type Traits } from "./traits.js";

/** The parts of a study that a plugin can play. */
export const roles = [
  "estimator",
  "transform",
  "residualModel",
  "scorer",
  "rule",
  "hedge",
  "costModel",
  "metric",
] as const;

/** One of `roles`. */
export type Role = (typeof roles)[number];

/** What every plugin has. */
export interface Plugin<R extends Role = Role> {
  readonly role: R;
  readonly name: string;
  /** As validated, with defaults filled in. */
  readonly options: Readonly<Record<string, unknown>>;
  /** Not enumerable, so an altered copy made by spreading is never mistaken for the original. */
  readonly reference?: PluginReference;
  /** The text of the function that it was defined with, by which a live session notices an edit. Not enumerable. */
  readonly code?: string;
  /** Not enumerable, so an altered copy promises nothing. */
  readonly traits?: SettledTraits;
}

/** All that is needed to make a plugin again elsewhere. */
export interface PluginReference {
  readonly role: Role;
  readonly name: string;
  /** As they were given, without defaults. The plugin's own will not do, as its schema may have transformed them. */
  readonly options: Readonly<Record<string, unknown>>;
  /** The URL of a module that exports the factory. Without one, the plugin runs on the caller's thread. */
  readonly module?: string;
}

/** A plugin factory seen from outside, whatever its options are. */
export interface PluginDefinition<P extends Plugin = Plugin> {
  readonly role: Role;
  readonly pluginName: string;
  /** The options' types, defaults and descriptions. Its own description is the plugin's. */
  readonly schema: z.ZodObject;
  readonly module?: string;
  /** Makes the plugin from unchecked options. `module` overrides where it is said to be exported. */
  create(options: unknown, module?: string): P;
}

/** A function from options to a plugin, as `defineEstimator` and its kin return. */
export type PluginFactory<P extends Plugin, Input> = PluginDefinition<P> &
  ((...options: Record<string, never> extends Input ? [options?: Input] : [options: Input]) => P);

/** A plugin's traits, or a function that gives them for its options. */
type TraitsFor<Options, Declared extends Needs> = Traits<Declared> | ((options: Options) => Traits<Declared>);

/**
 * What may follow a plugin's function: its module, its traits, or both. To let it run on threads, export the factory
 * and give `import.meta.url` as the module.
 */
export type Declaration<Options, Declared extends Needs> =
  [module?: string, traits?: TraitsFor<Options, Declared>] | [traits: TraitsFor<Options, Declared>];

/** What a role knows of a plugin before it has options. `code` is the function that its author gave. */
interface Identity<R extends Role, Schema extends z.ZodObject> {
  readonly role: R;
  readonly name: string;
  readonly schema: Schema;
  readonly declared: Declaration<z.output<Schema>, Needs>;
  readonly code: unknown;
}

/** Makes a factory whose plugins have the methods that `methodsOf` gives for their validated options. */
export function definePlugin<R extends Role, Schema extends z.ZodObject, Methods extends object>(
  { role, name, schema, declared: [first, second], code }: Identity<R, Schema>,
  methodsOf: (options: z.output<Schema>, traits: SettledTraits) => Methods,
): PluginFactory<Plugin<R> & Methods, z.input<Schema>> {
  if (!/^[a-z][\w-]*$/i.test(name)) {
    throw new InputError(`"${name}" cannot name a plugin. Start with a letter, and use letters, digits and hyphens.`);
  }
  const [home, declared = {}] = typeof first === "string" ? [first, second] : [undefined, first ?? second];
  const create = (input: unknown, module = home) => {
    const options = parseOptions(schema, input, name);
    Object.freeze(options);
    const inner = Object.values(options).flat().filter(isPlugin).map(traitsOf);
    const traits = settleTraits(typeof declared === "function" ? declared(options) : declared, inner);
    const plugin = { role, name, options, ...methodsOf(options, traits) };
    Object.defineProperties(plugin, {
      reference: { value: { role, name, options: copyOfGiven(input), module } },
      code: { value: String(code) },
      traits: { value: traits },
    });
    Object.freeze(plugin);
    return plugin;
  };
  const factory = (...options: unknown[]) => create(options[0]);
  return Object.assign(factory, { role, pluginName: name, schema, module: home, create });
}

/** A copy of the options that a caller gave, once they have been checked. */
function copyOfGiven(input: unknown): Readonly<Record<string, unknown>> {
  const copyOf = (value: unknown): unknown => (isPlugin(value) ? value : mapChildren(value, copyOf));
  const given = Object.entries<unknown>({ ...(input ?? {}) }).filter(([, value]) => value !== undefined);
  return Object.freeze(Object.fromEntries(given.map(([option, value]) => [option, copyOf(value)])));
}

/** Whether a value is a plugin factory. */
export function isPluginDefinition(value: unknown): value is PluginDefinition {
  return typeof value === "function" && "pluginName" in value && "create" in value;
}

/** Whether a value is a plugin. */
export function isPlugin(value: unknown): value is Plugin {
  if (typeof value !== "object" || value === null || !("role" in value)) return false;
  return "name" in value && "options" in value && roles.some((role) => role === value.role);
}

/** What a plugin has declared. One that was altered or written by hand has declared nothing. */
export function traitsOf(plugin: Plugin): SettledTraits {
  return plugin.traits ?? unknownTraits;
}

/** Runs a plugin's code, and rethrows any error with the plugin's name and the date. */
export function blaming<Result>(
  plugin: { role: Role; name: string },
  date: string | undefined,
  run: () => Result,
): Result {
  try {
    // A plugin's results and state must outlive any transient work of its caller's.
    return lasting(run);
  } catch (cause) {
    if (isInputError(cause) && cause.name === "PluginError") throw cause;
    const where = `${plugin.role} "${plugin.name}"${date === undefined ? "" : ` on ${date}`}`;
    throw new PluginError(`${where}: ${messageOf(cause)}`, {
      cause,
      options: isInputError(cause) ? cause.options : [],
    });
  }
}
