import { isPluginDefinition, z, type Plugin, type PluginDefinition, type SideData } from "@eigenfolio/core/host";
import type { factorStudyOptions } from "../factors/options.js";
import type { StatArbOptions } from "../stat-arb/options.js";
import { isStudy, type Study } from "../studies/study.js";

type StudyOptions = Omit<StatArbOptions & z.input<typeof factorStudyOptions>, keyof SideData | "members">;

/** A plugin may be given by its name. */
type Nameable<Value> = Value extends Plugin
  ? Value | string
  : Value extends readonly Plugin[]
    ? readonly (Value[number] | string)[]
    : Value;

/** What a command's flags would say, by their names in camel case: `costBps` is `--cost-bps`. */
export type ConfigOptions = { readonly [Name in keyof StudyOptions]?: Nameable<StudyOptions[Name]> } & Readonly<
  Record<string, unknown>
>;

const plugin = z.custom<string | PluginDefinition | Study>(
  (value) => typeof value === "string" || isPluginDefinition(value) || isStudy(value),
  {
    error: "it must be a file's path, a package's name, a study, or a plugin factory that has not been called",
  },
);

const options = z.custom<ConfigOptions>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
  {
    error: "it must be an object that gives each option's value",
  },
);

/** The fields of `eigenfolio.config.ts`, `.js` or `.json`. */
export const configSchema = z.object({
  command: z.string().trim().min(1).optional().describe('What `run` executes, such as "statarb" or "sweep factors"'),
  file: z.string().min(1).optional().describe("The prices or returns"),
  plugins: z.array(plugin).default([]).describe("Files, npm packages and factories whose plugins are registered"),
  options: options.default({}).describe("The options of the command and of its plugins"),
});

/** A study and its plugins. Paths in it are relative to the config file. */
export type Config = z.input<typeof configSchema>;

/** Types a config file's default export. The config is checked when it is loaded. */
export function defineConfig(config: Config): Config {
  return config;
}
