import { dirname, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import {
  InputError,
  isPlugin,
  isPluginDefinition,
  messageOf,
  type PluginDefinition,
  type Registry,
} from "@eigenfolio/core/host";
import { inputOptions } from "@eigenfolio/io";
import { builtInStudies, fieldsOf, isStudy, type Study } from "@eigenfolio/pipeline";
import { commands } from "../commands.js";
import { shellOptions } from "../shell/flags.js";
import { reasonOf, type LoadedConfig } from "./load-config.js";
import { withPathsFrom } from "./path-from.js";

/** What registering a config's plugins leaves. */
export interface Registration {
  /** The config's options, with each plugin made again through the registry, so that threads can find it. */
  readonly options: Readonly<Record<string, unknown>>;
  /** The URL of the module through which threads load the plugins, if there are any. */
  readonly importer?: string;
  /** The files that the config lists as plugins. */
  readonly modules: readonly string[];
  /** The studies among its plugins. */
  readonly studies: readonly Study[];
}

/** Adds a config's plugins to the registry. */
export async function registerPlugins(config: LoadedConfig, registry: Registry): Promise<Registration> {
  if (config.plugins.length === 0 && /\.json$/i.test(config.path))
    return { options: config.options, modules: [], studies: [] };
  const modules: string[] = [];
  const studies = new Map<Study, Study>();
  const own = new Set<PluginDefinition>();
  for (const entry of config.plugins) {
    const { url, factories } =
      typeof entry === "string" ? await exportedBy(entry, config) : { url: config.url, factories: [entry] };
    if (url !== config.url) modules.push(relative(".", fileURLToPath(url)));
    for (const factory of factories) {
      // A module may pass on what is built in, or what another exports too.
      if (isStudy(factory)) {
        if (!builtInStudies.includes(factory)) studies.set(factory, { module: url, ...factory });
        continue;
      }
      if (registry.list().includes(factory)) continue;
      try {
        registry.register(factory, url);
      } catch (cause) {
        throw new InputError(`${typeof entry === "string" ? entry : config.path}: ${messageOf(cause)}`, { cause });
      }
      own.add(factory);
    }
  }
  const remade = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(remade);
    if (!isPlugin(value) || !value.reference) return value;
    const { role, name, module, options } = value.reference;
    const factory = [...own].find((each) => each.role === role && each.pluginName === name);
    if (!factory || (module !== undefined && module !== factory.module)) return value;
    return registry.create(role, name, withPathsFrom(config.path, fieldsOf(factory.schema), options));
  };
  const options = Object.entries(config.options).map(([name, value]) => [name, remade(value)] as const);
  const { importer } = await import("./import-module.js");
  return { options: Object.fromEntries(options), modules, studies: checked([...studies.values()]), importer };
}

/** A study's name and options become a command and its flags, so they must be free. */
function checked(studies: readonly Study[]): readonly Study[] {
  const flags = [...Object.keys({ ...shellOptions.shape, ...inputOptions.shape }), "report", "grid", "top", "store"];
  for (const study of studies) {
    const isTaken = [...commands, ...studies].some((other) => other !== study && other.name === study.name);
    if (isTaken) throw new InputError(`There is already a command "${study.name}". Give the study another name.`);
    const clash = flags.find((flag) => flag in study.options.shape);
    if (clash) throw new InputError(`The option "${clash}" of the study ${study.name} is already a flag. Rename it.`);
  }
  return studies;
}

async function exportedBy(entry: string, config: LoadedConfig) {
  const { importModule, resolveModule } = await import("./import-module.js");
  const folder = resolve(dirname(config.path));
  const url = resolveModule(entry, config.url) ?? resolveModule(resolve(folder, entry), config.url);
  if (url === undefined) {
    throw new InputError(
      `${config.path} lists the plugin "${entry}", which is neither a file nor an installed package, seen from ${folder}.`,
    );
  }
  let exported: Readonly<Record<string, unknown>>;
  try {
    exported = await importModule(url);
  } catch (cause) {
    throw new InputError(`Cannot load the plugin "${entry}": ${reasonOf(cause)}.`, { cause });
  }
  const factories = Object.values(exported).filter((value) => isPluginDefinition(value) || isStudy(value));
  if (factories.length === 0) {
    throw new InputError(`"${entry}" exports no plugin. Export what defineEstimator or its kin returns, uncalled.`);
  }
  return { url, factories };
}
