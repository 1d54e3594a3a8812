import { basename } from "node:path";
import { InputError, suggest, z } from "@eigenfolio/core";
import {
  factorStudyOptions,
  resolveSettings,
  sharedSettings,
  statArbOptions,
  sweep,
  sweepOptions,
} from "@eigenfolio/pipeline";
import { loadFactorFile } from "../input/load.js";
import { riskFreeOptions, tradingFileOptions } from "../input/options.js";
import { reportOptions } from "../report/options.js";
import { defineCommand, type Invocation } from "../shell/command.js";
import { loadTestAssets } from "./factors/load.js";
import { loadStatArb, statArbFileOptions } from "./statarb/study.js";
import { fileStore } from "./sweep/file-store.js";
import { sweepFiles } from "./sweep/files.js";
import { gridOf, gridOption } from "./sweep/grid-of.js";
import { queueFlags } from "./sweep/queue-flags.js";
import { sweepText } from "./sweep/text.js";

const options = z.object({
  grid: gridOption,
  level: sweepOptions.shape.level,
  top: z.int().min(1).default(20).describe("How many runs the table shows; --json and --out hold all"),
  store: z
    .string()
    .min(1)
    .default(".eigenfolio/sweeps")
    .describe("The folder that keeps finished runs")
    .meta({ format: "path", writes: "folder" }),
  resume: z.boolean().default(true).describe("Keep finished runs in --store, and use those that it holds"),
  ...queueFlags.shape,
  ...statArbFileOptions.shape,
  ...riskFreeOptions.shape,
  ...reportOptions.shape,
});

type SweepInvocation = Invocation<z.output<typeof options>>;

const studies = sweepOptions.shape.study.options;

const studyOptions = {
  statarb: statArbOptions.omit({ history: true, scoreDetails: true }),
  factors: factorStudyOptions.pick({ estimator: true, window: true, minWindow: true }),
};

export const command = defineCommand({
  arguments: { "<command>": `The study to run: ${studies.join(" or ")}`, "<file>": "Prices or returns" },
  options,
  studies: Object.values(studyOptions),
  async run(invocation) {
    const {
      args: [name, file],
      options,
      registry,
      run,
      warn,
    } = invocation;
    const study = studies.find((each) => each === name);
    if (!study) throw new InputError(`There is no study "${name}" to sweep. ${suggest(name, studies)}`);
    const foreign = study === "statarb" ? riskFreeOptions : tradingFileOptions;
    const stray = Object.entries<unknown>(options).find(([key, value]) => key in foreign.shape && value !== undefined);
    if (stray) throw new InputError(`${study} has no option "${stray[0]}".`, { options: [stray[0]] });

    const grid = gridOf(options.grid);
    const executor =
      options.queue === undefined
        ? run.executor
        : (await import("@eigenfolio/queue")).queue({
            url: options.queue,
            name: options.queueName,
            waitSeconds: options.queueWait,
          });
    const { source, returns, settings } = await (study === "statarb" ? loadStatArb : loadFactors)(file, invocation);
    const store = options.resume ? fileStore(options.store, warn) : undefined;
    const result = await sweep(returns, {
      study,
      grid,
      settings,
      registry,
      store,
      level: options.level,
      ...run,
      executor,
    });
    const shared = sharedSettings({ study, grid, settings, registry });
    return {
      json: result,
      study: shared,
      text: () => sweepText(result, source, options),
      files: () => sweepFiles(result),
      report: {
        path: options.report,
        draw: ({ sweepSection }) => ({
          source: `${basename(file)} · ${source}`,
          sections: [sweepSection(result)],
          options: { ...shared, ...options },
        }),
      },
    };
  },
});

async function loadFactors(file: string, { options, settings, registry, warn }: SweepInvocation) {
  const calendar = factorStudyOptions.pick({ periodsPerYear: true });
  const files = {
    ...options,
    ...resolveSettings(calendar, { periodsPerYear: settings.periodsPerYear }, registry, "factors"),
  };
  const { reading, returns, source, fromPrices } = await loadTestAssets(file, files, warn);
  return {
    source,
    returns,
    settings: { ...settings, fromPrices, observedFactors: await loadFactorFile(reading, files) },
  };
}
