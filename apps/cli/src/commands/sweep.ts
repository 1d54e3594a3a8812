import { basename } from "node:path";
import { InputError, joinNames, z } from "@eigenfolio/core/host";
import { fileOptions } from "@eigenfolio/io";
import {
  sharedSettings,
  studyNamed,
  sweep,
  sweepFiles,
  sweepFindings,
  sweepOptions,
  type Study,
} from "@eigenfolio/pipeline";
import { findingsText } from "../output/findings-text.js";
import { reportOptions } from "../report/options.js";
import { defineCommand, type Command, type Invocation, type Output } from "../shell/command.js";
import { anyFileOptions, flaggedOptions, loadFor } from "./study/load.js";
import { fileStore } from "./sweep/file-store.js";
import { gridOf, gridOption } from "./sweep/grid-of.js";
import { queueFlags } from "./sweep/queue-flags.js";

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
  ...anyFileOptions.shape,
  ...reportOptions.shape,
});

/** It has the flags of the study that the words name, or else of every study. */
export function command(studies: readonly Study[], words: readonly string[]): Command {
  const named = studies.filter(({ name }) => words.includes(name));
  const names = studies.map(({ name }) => name);
  return defineCommand({
    arguments: { "<command>": `The study to run: ${joinNames(names, "or")}`, "<file>": "Prices or returns" },
    options,
    studies: [...new Set([...named, ...studies])].map((study) => flaggedOptions(study.sweep?.schema ?? study.options)),
    run: (invocation) => run(studyNamed(invocation.args[0], studies), invocation.args[1], invocation),
  });
}

async function run(study: Study, file: string, invocation: Invocation<z.output<typeof options>>): Promise<Output> {
  const { options, registry, warn } = invocation;
  const own = { ...fileOptions(study).shape, periodsPerYear: undefined };
  const stray = Object.entries<unknown>(options).find(
    ([key, value]) => value !== undefined && key in anyFileOptions.shape && !(key in own),
  );
  if (stray) throw new InputError(`${study.name} has no option "${stray[0]}".`, { options: [stray[0]] });

  const grid = gridOf(options.grid);
  const { queue: url, queueName: name, queueWait: waitSeconds, level } = options;
  if (url === undefined && (name ?? waitSeconds) !== undefined) {
    const idle = name === undefined ? "queueWait" : "queueName";
    throw new InputError(`${idle} has no effect without queue. Give both, or neither.`, { options: [idle, "queue"] });
  }
  const executor =
    url === undefined ? invocation.run.executor : (await import("@eigenfolio/queue")).queue({ url, name, waitSeconds });
  const varies = Object.keys(grid).flatMap((axis) => axis.split("+"));
  const { source, returns, settings } = await loadFor(study, file, invocation, varies);
  const store = options.resume ? fileStore(options.store, warn) : undefined;
  const result = await sweep(returns, { study, grid, settings, registry, store, level, ...invocation.run, executor });
  const findings = sweepFindings(result, options.top);
  const shared = sharedSettings({ study, grid, settings, registry });
  const reused =
    result.reused > 0 ? `\n${result.reused} of ${result.runs.length} runs were already in ${options.store}` : "";
  return {
    json: { ...result, findings },
    study: shared,
    text: () => findingsText(findings, source + reused),
    files: () => sweepFiles(result),
    findings,
    draw: ({ sweepSection }) => ({
      source: `${basename(file)} · ${source}`,
      sections: [sweepSection(result)],
      options: { ...shared, ...options },
    }),
  };
}
