import { isPlugin, roles, z, type PluginDefinition } from "@eigenfolio/core/host";
import { fieldsOf } from "@eigenfolio/pipeline";
import { section, table } from "../output/text.js";
import { defineCommand } from "../shell/command.js";
import { flagOf } from "../shell/flags.js";

export const command = defineCommand({
  arguments: {},
  options: z.object({}),
  run({ registry }) {
    const byRole = roles.map((role) => [role, registry.list(role).map(listingOf)] as const);
    const text = () =>
      byRole.map(([role, plugins]) =>
        section(
          flagOf(role === "metric" ? "metrics" : role),
          plugins.length > 0 ? table(["", "", ""], plugins.flatMap(rowsOf), () => true) : "  None is registered.",
        ),
      );
    return Promise.resolve({ json: { plugins: Object.fromEntries(byRole) }, text: () => text().join("\n\n") });
  },
});

function listingOf({ pluginName, schema }: PluginDefinition) {
  const options = fieldsOf(schema).map(({ name, description, fallback, schema: field }) => ({
    name,
    flag: flagOf(name),
    description,
    default: isPlugin(fallback) ? fallback.name : fallback,
    required: !z.safeParse(field, undefined).success,
  }));
  return { name: pluginName, description: schema.description, options };
}

function rowsOf({ name, description = "", options }: ReturnType<typeof listingOf>): string[][] {
  return [
    [name, "", description],
    ...options.map((option) => [
      `  ${option.flag}`,
      option.required ? "required" : option.default === undefined ? "" : JSON.stringify(option.default),
      option.description ?? "",
    ]),
  ];
}
