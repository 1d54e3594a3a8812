import { InputError, isInputError, isPlugin, type Registry, type z } from "@eigenfolio/core/host";
import { fieldsOf, resolveSettings, spellingsOf, strategyChoices, type Settings } from "../settings/index.js";

/** The values to try for each setting. A name such as `"openLong+openShort"` moves several settings together. */
export type Grid = Readonly<Record<string, readonly unknown[]>>;

/** A grid value as results show it. */
export type Label = string | number | boolean;

/** One point of a grid. */
export interface Combination {
  readonly parameters: Readonly<Record<string, Label>>;
  readonly settings: Settings;
}

const mostRuns = 10_000;

/** A grid's names, each with its values' labels. */
export function axesOf(grid: Grid): { name: string; values: Label[] }[] {
  return Object.entries(grid).map(([name, values]) => ({ name, values: values.map(labelOf) }));
}

/** Every combination of a grid's values laid over `base`, with the last name changing fastest. */
export function combinationsOf(grid: Grid, base: Settings): Combination[] {
  const axes = axesOf(grid);
  checkAxes(axes);
  return axes.reduce<Combination[]>(
    (combinations, { name, values }) =>
      combinations.flatMap(({ parameters, settings }) =>
        values.map((label, index) => ({
          parameters: { ...parameters, [name]: label },
          settings: { ...settings, ...Object.fromEntries(name.split("+").map((each) => [each, grid[name][index]])) },
        })),
      ),
    [{ parameters: {}, settings: base }],
  );
}

/**
 * Makes a function that gives a combination's checked options, or their fault. It drops the settings meant for another
 * of the grid's plugins, so that `gamma` can be swept beside `estimator: ["pca", "rp-pca"]`.
 */
export function createResolver(grid: Grid, schema: z.ZodObject, registry: Registry, owner: string) {
  const slots = fieldsOf(schema).flatMap(({ name: slot, role, fallback }) => {
    const chosenBy = (strategy: unknown) => strategyChoices({ strategy })[slot] ?? fallback;
    const choices = Object.hasOwn(grid, slot)
      ? grid[slot]
      : Object.hasOwn(grid, "strategy") && grid.strategy.map(chosenBy);
    if (!role || !choices) return [];
    const keysOf = (choice: unknown) => {
      const name = isPlugin(choice) ? choice.name : choice;
      const factory = registry.list(role).find(({ pluginName }) => pluginName === name);
      const options = Object.keys(factory?.schema.shape ?? {});
      return options.flatMap((option) => spellingsOf(option, String(name), slot));
    };
    const keysIn = (settings: Settings) => keysOf(settings[slot] ?? chosenBy(settings.strategy));
    return [{ keysIn, all: new Set(choices.flatMap(keysOf)) }];
  });
  return ({ settings }: Combination): Settings | InputError => {
    const own = new Set(slots.flatMap(({ keysIn }) => keysIn(settings)));
    const applies = (key: string) =>
      own.has(key) || Object.hasOwn(schema.shape, key) || !slots.some(({ all }) => all.has(key));
    const applicable = Object.fromEntries(Object.entries(settings).filter(([key]) => applies(key)));
    try {
      return resolveSettings(schema, applicable, registry, owner);
    } catch (error) {
      if (isInputError(error)) return error;
      throw error;
    }
  };
}

function checkAxes(axes: readonly { name: string; values: readonly Label[] }[]): void {
  const fault = (message: string) => new InputError(message, { options: ["grid"] });
  const names = axes.flatMap(({ name }) => name.split("+"));
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined) throw fault(`The grid names ${repeated} twice. List all its values in one place.`);
  if (names.includes("periodsPerYear")) {
    throw fault("periodsPerYear describes the data, so runs that differ in it cannot be ranked. Give it one value.");
  }
  if (axes.length === 0) throw fault("The grid is empty. Name at least one option, with the values to try.");
  for (const { name, values } of axes) {
    if (values.length === 0) throw fault(`The grid has no values for ${name}.`);
    if (new Set(values).size < values.length) throw fault(`The grid lists a value of ${name} twice.`);
  }
  const count = axes.reduce((product, { values }) => product * values.length, 1);
  if (count > mostRuns) throw fault(`The grid has ${count} combinations, but a sweep takes at most ${mostRuns}.`);
}

function labelOf(value: unknown, index: number): Label {
  if (typeof value === "number" || typeof value === "boolean") return value;
  if (typeof value === "string") {
    if (value === "true" || value === "false") return value === "true";
    return value.trim() !== "" && Number.isFinite(Number(value)) ? Number(value) : value;
  }
  if (value === undefined) return "default";
  return `${isPlugin(value) ? `${value.name} ` : ""}#${index + 1}`;
}
