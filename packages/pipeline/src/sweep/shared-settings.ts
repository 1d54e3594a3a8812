import { isInputError, isPlugin, parseOptions } from "@eigenfolio/core/host";
import { fieldsOf, spellingsOf, strategyChoices, strategyNames, type Settings } from "../settings/index.js";
import { combinationsOf, createResolver } from "./grid.js";
import { sweepOptions, type SweepOptions } from "./sweep.js";
import { sweepingOf } from "./sweeping.js";

/** What a sweep's runs have in common: the study's options and plugins with their defaults, less what the grid varies. */
export function sharedSettings(options: SweepOptions): Settings {
  const { study, grid, settings, registry } = parseOptions(sweepOptions, options, "sweep");
  const { schema } = sweepingOf(study, registry);
  const varied = Object.keys(grid).flatMap((axis) => axis.split("+"));
  if (varied.includes("strategy"))
    varied.push(...strategyNames.flatMap((strategy) => Object.keys(strategyChoices({ strategy }))));
  const isFixed = (...names: string[]) => !names.some((name) => varied.includes(name));
  const fixedPart = (slot: string, value: unknown): unknown => {
    if (Array.isArray(value)) return value.map((each) => fixedPart(slot, each));
    if (!isPlugin(value)) return value;
    const own = Object.entries(value.options).filter(([name]) => isFixed(...spellingsOf(name, value.name, slot)));
    return { role: value.role, name: value.name, options: Object.fromEntries(own) };
  };
  // The settings of plugins that the grid chooses have no one plugin to stand under.
  const given = fieldsOf(schema).some(({ name, role }) => role && !isFixed(name)) ? settings : {};
  const resolve = createResolver(grid, schema, registry, study.name);
  for (const combination of combinationsOf(grid, settings)) {
    const run = resolve(combination);
    if (isInputError(run)) continue;
    const fixed = Object.entries<unknown>({ ...given, ...run }).filter(([name]) => isFixed(name));
    return Object.fromEntries(fixed.map(([name, value]) => [name, fixedPart(name, value)]));
  }
  return settings;
}
