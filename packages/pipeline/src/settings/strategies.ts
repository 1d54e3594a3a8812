import { InputError, isPlugin, z } from "@eigenfolio/core/host";
import { eigenportfolios } from "@eigenfolio/estimators";
import { features, fittedBetas, forecaster, optimalHedge } from "@eigenfolio/signals";

type Options = Readonly<Record<string, unknown>>;

/** Each strategy's plugins and options, where they are not the defaults. */
const strategies = {
  textbook: (): Options => ({}),
  learned: ({ corrWindow }: Options): Options => ({
    estimator: eigenportfolios({ factors: "square-root" }),
    residualModel: fittedBetas(),
    scorer: features(),
    rule: forecaster(),
    hedge: optimalHedge(),
    residualWindow: Number(corrWindow) < 252 ? corrWindow : 252,
    refresh: 10,
    maxPosition: 0.04,
  }),
};

/** The built-in strategies. The first is the default. */
export const strategyNames = ["textbook", "learned"] as const;

/** The schema of a strategy's name. */
export const strategyOption = z
  .enum(strategyNames)
  .optional()
  .describe("Plugins and options chosen together, which others override; by default textbook, the paper's");

/** What a strategy chooses, given these other options. An unknown name chooses nothing, and is left for the schema. */
export function strategyChoices(options: Options): Options {
  return strategies[strategyOption.safeParse(options.strategy).data ?? "textbook"](options);
}

/** Flat settings with their strategy's choices. One such as `"textbook.transform"` holds under that strategy alone. */
export function settingsWithStrategy(settings: Options): Options {
  const own = `${strategyOption.safeParse(settings.strategy).data ?? "textbook"}.`;
  const entries = Object.entries(settings).filter(([, value]) => value !== undefined);
  const shared = entries.filter(([key]) => !strategyNames.some((name) => key.startsWith(`${name}.`)));
  const scoped = entries.flatMap(([key, value]) =>
    key.startsWith(own) ? [[key.slice(own.length), value] as const] : [],
  );
  return withStrategy(Object.fromEntries([...scoped, ...shared]));
}

/**
 * The options, with their strategy's choices wherever they leave one out. A plugin that is only named keeps the
 * options that the strategy gives it.
 */
export function withStrategy(options: Options): Options {
  const choices = Object.entries(strategyChoices(options));
  const isLeftOpen = ([name, choice]: [string, unknown]) =>
    options[name] === undefined || (isPlugin(choice) && options[name] === choice.name);
  const chosen = { ...options, ...Object.fromEntries(choices.filter(isLeftOpen)) };
  checkSomethingIsLeft(chosen, choices);
  return chosen;
}

/** Options whose defaults were filled in beforehand would run the textbook under another strategy's name. */
function checkSomethingIsLeft(chosen: Options, choices: readonly [string, unknown][]): void {
  const nameOf = (plugin: unknown) => (isPlugin(plugin) ? plugin.name : plugin);
  const parts = choices.filter(([name, choice]) => isPlugin(choice) && name !== "estimator");
  if (parts.length === 0 || parts.some(([name, choice]) => nameOf(chosen[name]) === nameOf(choice))) return;
  throw new InputError(
    `strategy is ${String(chosen.strategy)}, but other options replace all of its plugins. Leave out one or the other.`,
    { options: ["strategy"] },
  );
}
