import { isPanel, isPlugin } from "@eigenfolio/core/host";
import { count } from "@eigenfolio/pipeline";

/** Options as names and values. A plugin is followed by its own options, and data is only counted. */
export function optionRows(options: object, prefix = ""): [name: string, value: string][] {
  return Object.entries(options).flatMap(([key, value]: [string, unknown]): [string, string][] => {
    const name = prefix + key;
    const values: unknown[] = [value].flat();
    if (value === undefined || values.length === 0) return [];
    if (!values.every(isPlugin)) return [[name, textOf(value)]];
    return values.flatMap((plugin) => [[name, plugin.name], ...optionRows(plugin.options, `${name}.`)]);
  });
}

const mostListed = 12;

function textOf(value: unknown): string {
  if (isPanel(value)) return `${count(value.columns, "column")}, ${count(value.rows, "period")}`;
  if (typeof value !== "object" || value === null) return String(value);
  const items = Object.values(value);
  if (items.length > mostListed) return `${items.length} entries`;
  return Array.isArray(value) && items.every((item) => typeof item !== "object")
    ? items.join(", ")
    : JSON.stringify(value);
}
