import { isPlugin, z } from "@eigenfolio/core/host";
import type { Field } from "@eigenfolio/pipeline";

/** What the help shows after a flag, for the kind of value that it takes. */
export function placeholderOf({ schema, role, choices, isNumber, isPath, isList, entry }: Field): string {
  if (entry) return `<name=${isPath ? "path" : "value"}>`;
  const isOnlyPath = isPath && !z.safeParse(schema, 0).success;
  const kind = role ? "name" : choices ? "choice" : isNumber ? "number" : isOnlyPath ? "path" : "value";
  return `<${kind}${isList ? ",…" : ""}>`;
}

/** A flag's description with its choices and its default, and the other defaults of the plugins that share it. */
export function helpOf(
  { description = "", choices, fallback }: Field,
  sharers: readonly (Field & { readonly plugin?: string })[],
): string {
  const usual = defaultText(fallback);
  const others = new Map(sharers.map(({ plugin, fallback }) => [plugin, defaultText(fallback)]));
  const exceptions = [...others].flatMap(([plugin, text]) =>
    plugin && text && text !== usual ? `${text} with ${plugin}` : [],
  );
  const defaults = [...(usual ? [usual] : []), ...exceptions];
  const notes = [
    ...(choices ? [`choices: ${choices.join(", ")}`] : []),
    ...(defaults.length > 0 ? [`default: ${defaults.join(", ")}`] : []),
  ];
  return notes.length > 0 ? `${description} (${notes.join("; ")})` : description;
}

/** A default as it would be typed. Empty for none, and for a switch, whose opposite tells of it. */
function defaultText(fallback: unknown): string {
  if (Array.isArray(fallback)) return fallback.map(defaultText).join(",");
  if (isPlugin(fallback)) return fallback.name;
  return typeof fallback === "string" || typeof fallback === "number" ? String(fallback) : "";
}
