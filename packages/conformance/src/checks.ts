import {
  InputError,
  isInputError,
  isPlugin,
  isPluginDefinition,
  messageOf,
  parseOptions,
  traitsOf,
  z,
  type Plugin,
  type State,
} from "@eigenfolio/core/host";
import { parse, stringify } from "devalue";
import { ConformanceError } from "./conformance-error.js";
import { changedPart, differenceOf, type Figures } from "./figures.js";
import { exposureLeft } from "./neutrality.js";
import { conformanceOptions, type ConformanceOptions, type ConformanceSettings } from "./options.js";
import { degenerateSamples, sampleWindow, withColumns } from "./samples.js";
import { trialOf, type Trial } from "./trials.js";

/** One check, for any test runner: `test(name, run)`. */
export interface Check {
  readonly name: string;
  /** Throws a `ConformanceError` if the plugin fails. */
  readonly run: () => void;
}

/** Gives the fault that it finds, as the end of a sentence. */
type Inspection = (trial: Trial, settings: ConformanceSettings) => string | undefined;

/** The checks for a plugin's role. Nothing runs until a check's `run` is called. */
export function conformanceChecks(plugin: Plugin, options?: ConformanceOptions): Check[] {
  if (!isPlugin(plugin)) {
    const advice = isPluginDefinition(plugin)
      ? "Call the factory to make one."
      : "Make one with defineRule or its kin.";
    throw new InputError(`The checks take a plugin. ${advice}`);
  }
  const settings = parseOptions(conformanceOptions, options, "conformanceChecks");
  const { role, name } = plugin;
  if (settings.neutral && role !== "hedge")
    throw new InputError(`Only a hedge can be neutral, and "${name}" is not one.`);
  const inspections: Record<string, Inspection> = {
    "gives the same result twice": determinism,
    "leaves its inputs unchanged": unchangedInputs,
    ...(role !== "metric" && { "does not depend on the order of the columns": columnOrder }),
    "carries nothing from one window to the next": isolation,
    "handles degenerate input, or refuses it clearly": degenerateInput,
    ...((role === "rule" || role === "hedge") && { "keeps state that survives a checkpoint": savedState }),
    ...(traitsOf(plugin).lookback < Infinity && { "looks back no further than it declares": lookback(plugin) }),
    ...(settings.neutral && { [`is neutral to the ${settings.neutral}`]: neutrality }),
  };
  return Object.entries(inspections).map(([title, inspect]) => ({
    name: `${role} "${name}" ${title}`,
    run: () => {
      let fault: string | undefined;
      try {
        fault = inspect(trialOf(plugin, settings), settings);
      } catch (cause) {
        throw new ConformanceError(`The ${role} "${name}" fails on ordinary input: ${messageOf(cause)}`, { cause });
      }
      if (fault !== undefined) throw new ConformanceError(`The ${role} "${name}" ${fault}`);
    },
  }));
}

/** Runs every check, and throws one `ConformanceError` that lists all the failures. */
export function assertConforms(plugin: Plugin, options?: ConformanceOptions): void {
  const failures = new Set<string>();
  for (const { run } of conformanceChecks(plugin, options)) {
    try {
      run();
    } catch (error) {
      failures.add(messageOf(error));
    }
  }
  if (failures.size > 0) throw new ConformanceError([...failures].join("\n"));
}

const determinism: Inspection = (trial) => {
  const difference = differenceOf(trial(sampleWindow()), trial(sampleWindow()));
  return (
    difference &&
    `gave two results for one input: ${difference}. Use no clock or unseeded random numbers, and keep nothing between calls.`
  );
};

const unchangedInputs: Inspection = (trial) => {
  let changed: string | undefined;
  trial(sampleWindow(), {
    call(input, call) {
      const copy = structuredClone(input);
      const output = call();
      changed ??= changedPart(copy, input, "")?.slice(1);
      return output;
    },
  });
  return changed && `changed ${changed}, which later steps read too. Work on a copy.`;
};

const columnOrder: Inspection = (trial, { tolerance }) => {
  const sample = sampleWindow();
  const { columns } = sample.returns;
  const shuffled = Array.from({ length: columns }, (_, column) => (17 * column + 5) % columns);
  const difference = differenceOf(trial(sample), trial(withColumns(sample, shuffled)), tolerance);
  return difference && `depends on the order of the columns: ${difference}. Tell assets apart by name, not by place.`;
};

const isolation: Inspection = (trial) => {
  const outputs: { output: unknown; copy: unknown }[] = [];
  trial(sampleWindow(2));
  const first = trial(sampleWindow(), {
    call(_, call) {
      const output = call();
      outputs.push({ output, copy: structuredClone(output) });
      return output;
    },
  });
  trial(sampleWindow(3));
  const reused = outputs.map(({ output, copy }) => changedPart(copy, output, "result")).find(Boolean);
  if (reused !== undefined) return `overwrote an earlier ${reused} in a later call. Return new arrays each time.`;
  const difference = differenceOf(first, trial(sampleWindow()));
  return (
    difference &&
    `depends on the window that it saw before: ${difference}. Windows run in any order and on any thread, ` +
      "so keep nothing in outer variables. A rule or a hedge has its state for that."
  );
};

const degenerateInput: Inspection = (trial) => {
  trial(sampleWindow());
  for (const [description, sample] of degenerateSamples()) {
    try {
      trial(sample);
    } catch (error) {
      const cause = error instanceof Error ? error.cause : undefined;
      if (isInputError(cause) && !("isMalformedResult" in cause)) continue;
      return `breaks on ${description} (${messageOf(error)}). Handle that, or throw an InputError that says what is wrong.`;
    }
  }
  return undefined;
};

const savedState: Inspection = (trial) => {
  let obstacle: string | undefined;
  const carry = (state: State): State => {
    try {
      return z.custom<State>((value) => value instanceof Map).parse(parse(stringify(state)));
    } catch (error) {
      obstacle ??= messageOf(error);
      return state;
    }
  };
  const difference = differenceOf(trial(sampleWindow()), trial(sampleWindow(), { carry }));
  if (obstacle !== undefined) return `keeps state that cannot be saved (${obstacle}). Keep only plain data in it.`;
  return (
    difference && `acts differently once its state is saved and restored: ${difference}. Keep all of it in the Map.`
  );
};

const lookback =
  (plugin: Plugin): Inspection =>
  (trial, { tolerance }) => {
    const declared = traitsOf(plugin).lookback;
    const { dates } = sampleWindow().returns;
    const ofLast = (figures: Figures) =>
      new Map([...figures].filter(([figure]) => !figure.startsWith("on ") || figure.startsWith(`on ${dates.at(-1)},`)));
    const [whole, short] = [undefined, declared + 1].map((periods) => ofLast(trial(sampleWindow(), { periods })));
    const difference = differenceOf(whole, short, tolerance);
    return difference && `declares a lookback of ${declared}, but depends on earlier periods: ${difference}.`;
  };

const neutrality: Inspection = (trial, { neutral = "factors", tolerance }) => {
  let left: string | undefined;
  trial(sampleWindow(), { book: (today, book) => (left ??= exposureLeft(neutral, today, book, tolerance)) });
  return left && `is not neutral: ${left}.`;
};
