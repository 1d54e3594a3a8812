import { isPlugin } from "@eigenfolio/core/host";
import { stringify } from "devalue";
import { digestOf } from "./digest.js";
import type { Doubt } from "./doubts.js";
import type { LiveOptions, LiveSettings } from "./options.js";

/** Digests of plugins' code, by the plugin's name and then by what was read: `rule` for its function, `rule module`. */
export type PluginCode = ReadonlyMap<string, ReadonlyMap<string, string>>;

/** The code of the plugins that decide, and of any among their options. A declared version stands for the code. */
export function pluginCode(settings: LiveSettings, versionOf: LiveOptions["versionOf"]): PluginCode {
  const code = new Map<string, Map<string, string>>();
  const visit = (value: unknown): void => {
    if (Array.isArray(value)) value.forEach(visit);
    if (!isPlugin(value) || value.role === "metric") return;
    Object.values(value.options).forEach(visit);
    const digests = code.get(value.name) ?? new Map<string, string>();
    const version = value.traits?.version;
    // A plugin that was not made by a factory has its author's functions as its own.
    const own = Object.values(value).filter((part) => typeof part === "function");
    digests.set(value.role, digestOf(version ?? value.code ?? own.map(String)));
    const module = value.reference?.module;
    if (module !== undefined && versionOf && version === undefined)
      digests.set(`${value.role} module`, digestOf(versionOf(module)));
    code.set(value.name, digests);
  };
  Object.values(settings).forEach(visit);
  return code;
}

/** Doubts each plugin with a digest that differs from the one that was saved, if one was. */
export function codeDoubts(saved: PluginCode, current: PluginCode): Doubt[] {
  return [...current]
    .filter(([name, digests]) =>
      [...digests].some(([part, digest]) => (saved.get(name)?.get(part) ?? digest) !== digest),
    )
    .map(([name]) => ({
      code: "changed-code",
      name,
      message: `The code of the plugin "${name}" has changed since the session was saved, and the positions are the old code's. A new session would replay the history with the new.`,
    }));
}

/** Whether a checkpoint already has every digest as it now is. */
export function isSameCode(saved: PluginCode, current: PluginCode): boolean {
  return stringify(saved) === stringify(current);
}
