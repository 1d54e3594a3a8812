import { fromPortable, isPluginDefinition, toPortable, type Portable, type Task } from "@eigenfolio/core/host";
import { forWorkers } from "./arrays.js";

/** The tasks and plugin factories of the module at a URL, among any other values. */
export type ExportsOf = (module: string) => readonly unknown[] | Promise<readonly unknown[]>;

/** A map's code and data as they go to workers. Throws the reason if they cannot. */
export function pack({ taskName, module }: Task, parts: readonly unknown[], main: string | undefined) {
  const data = toPortable(parts, forWorkers);
  if (!data) throw new Error("The data holds a function or an instance of a class.");
  for (const each of [{ name: taskName, module }, ...data.references]) {
    if (each.module === undefined) throw new Error(`"${each.name}" names no module that exports it.`);
    // Importing the main script would run the whole program again.
    if (each.module === main) throw new Error(`"${each.name}" is defined in the main script. Give it its own module.`);
  }
  return { taskName, module, data };
}

/** Makes a portable value's plugins again. Factories are found by role and name, as bundling may rename exports. */
export async function revive({ value, references }: Portable, exportsOf: ExportsOf): Promise<unknown> {
  if (references.length === 0) return value;
  const exported = new Map<string | undefined, readonly unknown[]>();
  for (const { module } of references) {
    if (module !== undefined && !exported.has(module)) exported.set(module, await exportsOf(module));
  }
  return fromPortable(value, ({ role, name, options, module }) => {
    const factories = exported.get(module)?.filter(isPluginDefinition);
    const factory = factories?.find((each) => each.role === role && each.pluginName === name);
    if (!factory) throw new Error(`${module ?? "No module"} does not export the ${role} "${name}".`);
    return factory.create(options, module);
  });
}
