import {
  hasRole,
  InputError,
  isPlugin,
  joinNames,
  parseOptions,
  suggest,
  type Plugin,
  type PluginDefinition,
  type Registry,
  type z,
} from "@eigenfolio/core/host";
import { fieldsOf, valueFor, type Field } from "./fields.js";
import { settingsWithStrategy } from "./strategies.js";

/**
 * A study's options and its plugins' options in one flat record, as flags, configs and grids give them:
 * `{ estimator: "rp-pca", gamma: 10, window: 120 }`. Values may be text. `"rule.size"` or `"thresholds.size"` says
 * whose option it is.
 */
export type Settings = Readonly<Record<string, unknown>>;

type Slot = ReturnType<typeof slotsOf>[number];

/** Turns flat settings into a study's checked options, making each plugin that is named from the registry. */
export function resolveSettings<Schema extends z.ZodObject>(
  schema: Schema,
  given: Settings,
  registry: Registry,
  owner: string,
): z.output<Schema> {
  const settings = Object.hasOwn(schema.shape, "strategy") ? settingsWithStrategy(given) : given;
  const fields = fieldsOf(schema);
  const slots = fields.flatMap((field) => slotsOf(field, settings[field.name], registry));
  const options = new Map<string, unknown>();
  for (const [key, value] of Object.entries(settings)) {
    if (value === undefined) continue;
    const field = fields.find(({ name }) => name === key);
    if (field) {
      if (!isSwitchedOff(field, value, registry)) options.set(key, valueFor(field, value));
      continue;
    }
    const targets = slots.flatMap((slot) =>
      slot.options
        .filter(({ name }) => spellingsOf(name, slot.name, slot.field.name).includes(key))
        .map((option) => ({ slot, option })),
    );
    if (targets.length === 0) throw unknownSetting(key, fields, slots, registry, owner);
    if (targets.length > 1) {
      const choices = targets.map(({ slot }) => `${slot.name}.${key}`);
      throw new InputError(`More than one plugin has an option "${key}". Say which: ${joinNames(choices, "or")}.`, {
        options: choices,
      });
    }
    const [{ slot, option }] = targets;
    slot.changes.set(option.name, valueFor(option, value));
  }
  for (const field of new Set(slots.map((slot) => slot.field))) {
    const plugins = slots.filter((slot) => slot.field === field).map((slot) => pluginOf(slot, registry));
    options.set(field.name, field.isList ? plugins : plugins[0]);
  }
  return parseOptions(schema, Object.fromEntries(options), owner);
}

/** The ways to name a plugin's option in settings: `size`, `thresholds.size` and `rule.size`. */
export function spellingsOf(option: string, plugin: string, slot: string): string[] {
  return [option, `${plugin}.${option}`, `${slot}.${option}`];
}

/** "none" leaves out a plugin that a study can do without, unless one has that name. */
function isSwitchedOff({ role, fallback }: Field, setting: unknown, registry: Registry): boolean {
  if (!role || fallback !== undefined || setting !== "none") return false;
  return !registry.list(role).some(({ pluginName }) => pluginName === setting);
}

function slotsOf(field: Field, setting: unknown, registry: Registry) {
  const { role } = field;
  if (!role || isSwitchedOff(field, setting, registry)) return [];
  const chosen = setting ?? field.fallback ?? [];
  const choices = field.isList
    ? [chosen].flat().flatMap((choice: unknown) => (typeof choice === "string" ? choice.split(",") : [choice]))
    : [chosen];
  // Anything else is left for the schema to refuse.
  if (!choices.every((choice) => typeof choice === "string" || hasRole(choice, role))) return [];
  return choices.map((choice) => {
    // The plugin as it was given stands, unless a setting changes one of its options.
    const given = isPlugin(choice) ? choice : undefined;
    const name = isPlugin(choice) ? choice.name : choice.trim();
    // A plugin that was given need not be one that the registry can make.
    const isRegistered = !given || registry.list(role).some((factory) => isMadeBy(given, factory));
    const options = isRegistered ? fieldsOf(registry.get(role, name).schema) : [];
    return { field, role, name, given, isRegistered, options, changes: new Map<string, unknown>() };
  });
}

/** A name is not enough: a plugin of one's own may share it with a built-in, and must not be swapped for that. */
function isMadeBy({ name, reference }: Plugin, factory: PluginDefinition): boolean {
  return (
    name === factory.pluginName && reference !== undefined && (factory.module ?? reference.module) === reference.module
  );
}

function pluginOf({ role, name, given, isRegistered, options, changes }: Slot, registry: Registry): Plugin {
  if (given && (!isRegistered || changes.size === 0)) return given;
  const nested = options.flatMap(({ name: option, role: inner }) => {
    if (!inner || !changes.has(option)) return [];
    const made = (change: unknown): unknown => (typeof change === "string" ? registry.create(inner, change) : change);
    const change = changes.get(option);
    return [[option, Array.isArray(change) ? change.map(made) : made(change)] as const];
  });
  return registry.create(role, name, { ...given?.reference?.options, ...Object.fromEntries([...changes, ...nested]) });
}

function unknownSetting(
  key: string,
  fields: readonly Field[],
  slots: readonly Slot[],
  registry: Registry,
  owner: string,
) {
  for (const field of fields) {
    const owners = (field.role ? registry.list(field.role) : [])
      .filter(({ schema }) => Object.hasOwn(schema.shape, key))
      .map(({ pluginName }) => pluginName);
    if (owners.length === 0) continue;
    const chosen = slots.find((slot) => slot.field === field)?.name ?? "not set";
    return new InputError(`${key} is an option of ${joinNames(owners)}, but ${field.name} is ${chosen}.`, {
      options: [key, field.name],
    });
  }
  const known = [...fields, ...slots.flatMap(({ options }) => options)].map(({ name }) => name);
  const dotted = slots.flatMap((slot) =>
    slot.options.flatMap(({ name }) => spellingsOf(name, slot.name, slot.field.name).slice(1)),
  );
  return new InputError(`${owner} has no option "${key}". ${suggest(key, key.includes(".") ? dotted : known)}`);
}
