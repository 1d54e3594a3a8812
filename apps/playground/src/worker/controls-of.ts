import { isPlugin, type z } from "@eigenfolio/core/host";
import { builtInRegistry, fieldsOf, type Field, type Settings } from "@eigenfolio/pipeline";
import type { Control } from "../messages.js";

/** What a schema cannot say of a control. */
export type Layout = Partial<Control> & Pick<Control, "name" | "label">;

const registry = builtInRegistry();

/** These need side files, which the playground does not take. */
const unavailable = ["observed", "index", "ipca"];

function controlOf({ description, fallback, choices }: Field, layout: Layout): Control {
  const kind = choices ? "select" : typeof fallback === "boolean" ? "checkbox" : "number";
  const isPlain = typeof fallback === "number" || typeof fallback === "string" || typeof fallback === "boolean";
  return { kind, description, choices, fallback: isPlain ? String(fallback) : undefined, ...layout };
}

function withDefaults(fields: readonly Field[], chosen: Settings = {}): Field[] {
  return fields.map((field) => ({ ...field, fallback: chosen[field.name] ?? field.fallback }));
}

/** The controls for those options that a schema or its plugins have, with their defaults and descriptions. `chosen` replaces defaults. */
export function controlsOf(schema: z.ZodObject, layouts: readonly Layout[], chosen: Settings = {}): Control[] {
  const fields = withDefaults(fieldsOf(schema), chosen);
  const slots = fields.flatMap((field) => {
    const usual = isPlugin(field.fallback) ? field.fallback.name : undefined;
    if (!field.role || usual === undefined) return [];
    const offered = registry.list(field.role).filter(({ pluginName }) => !unavailable.includes(pluginName));
    return [
      {
        field,
        usual,
        plugins: offered.sort((a, b) => Number(b.pluginName === usual) - Number(a.pluginName === usual)),
      },
    ];
  });
  return layouts.flatMap((layout) => {
    const isNamed = ({ name }: Field) => name === layout.name;
    for (const { field, usual, plugins } of slots) {
      const names = (some: typeof plugins) => some.map(({ pluginName }) => pluginName);
      if (isNamed(field))
        return controlOf(field, { kind: "select", fallback: usual, choices: names(plugins), ...layout });
      const owners = plugins.filter((plugin) => layout.name in plugin.schema.shape);
      const given = isPlugin(field.fallback) ? field.fallback.reference?.options : undefined;
      const option = owners.flatMap((plugin) => withDefaults(fieldsOf(plugin.schema), given)).find(isNamed);
      if (option) return controlOf(option, { onlyWith: { slot: field.name, plugins: names(owners) }, ...layout });
    }
    const field = fields.find(isNamed);
    return field ? controlOf(field, layout) : [];
  });
}
