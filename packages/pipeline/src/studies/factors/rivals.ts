import { InputError, isInputError, pluginOption, z, type Estimator, type Registry } from "@eigenfolio/core";
import { fieldsOf, resolveSettings } from "../../settings/index.js";

/** A model as a command line or a config gives it: `rp-pca factors=3 gamma=20`, or the same as flat settings. */
const modelSpec = z.union([z.string(), z.looseObject({ estimator: z.string() })]);

/** The options that name the models beside the main one. */
export const rivalOptions = z.object({
  against: z
    .array(z.string())
    .optional()
    .describe("The estimators to compare with; by default pca, and observed with --factor-file"),
  beside: z
    .record(z.string(), modelSpec)
    .optional()
    .describe('NAME=ESTIMATOR OPTION=VALUE…: a named model to compare with, as in "CAPM=observed factor-names=Mkt-RF"'),
});

/** The rivals, by name if any has one. Each takes those of the main model's options that it shares and does not set. */
export function rivalsOf(
  main: Estimator,
  { against, beside }: z.output<typeof rivalOptions>,
  registry: Registry,
): Estimator[] | Record<string, Estimator> | undefined {
  const plain = against?.map((name) => rivalOf(main, name, registry));
  if (!beside) return plain;
  const named = Object.entries(beside).map(([name, spec]) => [name, namedRival(main, name, spec, registry)] as const);
  const clash = against?.find((name) => Object.hasOwn(beside, name));
  if (clash) throw new InputError(`Two models are named "${clash}".`, { options: ["against", "beside"] });
  return Object.fromEntries([...(plain ?? []).map((each) => [each.name, each] as const), ...named]);
}

const slot = z.object({ estimator: pluginOption("estimator") });

function namedRival(main: Estimator, name: string, spec: z.output<typeof modelSpec>, registry: Registry): Estimator {
  try {
    const { estimator, ...own } = typeof spec === "string" ? settingsOf(spec) : spec;
    const settings = Object.entries(own).map(([option, value]) => [`estimator.${option}`, value] as const);
    const shared = rivalOf(main, estimator, registry);
    return resolveSettings(slot, { estimator: shared, ...Object.fromEntries(settings) }, registry, estimator).estimator;
  } catch (cause) {
    if (!isInputError(cause)) throw cause;
    const message = cause.message.replaceAll("estimator.", "");
    throw new InputError(`In the model "${name}": ${message}`, { cause, options: ["beside"] });
  }
}

/** A value runs to the next option, so it may hold spaces. Options are spelt as flags or as in code. */
function settingsOf(spec: string): { estimator: string } & Record<string, string> {
  const [estimator, ...pairs] = spec.trim().split(/\s+(?=[\w-]+=)/);
  if (/[\s=]/.test(estimator)) {
    throw new InputError(
      `"${spec}" must be an estimator and then its options, as in "rp-pca factors=3 normalize=true".`,
    );
  }
  const settings = new Map([["estimator", estimator]]);
  for (const pair of pairs) {
    const at = pair.indexOf("=");
    const option = pair
      .slice(0, at)
      .replace(/^-+/, "")
      .replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
    if (settings.has(option)) throw new InputError(`${option} is given twice.`);
    settings.set(option, pair.slice(at + 1));
  }
  return { ...Object.fromEntries(settings), estimator };
}

/** The named estimator, with those of the main one's options that it shares. */
function rivalOf(main: Estimator, name: string, registry: Registry): Estimator {
  const { shape } = registry.get("estimator", name).schema;
  // As a user would give them, since the rival's schema may transform them as the main one's has.
  const factory = registry.list("estimator").find(({ pluginName }) => pluginName === main.name);
  const usual = factory && Object.fromEntries(fieldsOf(factory.schema).map((field) => [field.name, field.fallback]));
  const given = main.reference ? { ...(usual ?? main.options), ...main.reference.options } : main.options;
  const shared = Object.entries(given).filter(([option]) => Object.hasOwn(shape, option));
  return registry.create("estimator", name, Object.fromEntries(shared));
}
