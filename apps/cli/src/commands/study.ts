import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { z } from "@eigenfolio/core";
import { fileOptions } from "@eigenfolio/io";
import { runStudy, type Study } from "@eigenfolio/pipeline";
import { findingsText } from "../output/findings-text.js";
import { reportOptions } from "../report/options.js";
import { defineCommand, type Command } from "../shell/command.js";
import { flaggedOptions, loadFor } from "./study/load.js";

/** The command of any study. */
export function studyCommand(asked: Study): Command {
  return defineCommand({
    summary: asked.summary,
    arguments: { "<file>": "Prices or returns" },
    options: z.object({ ...fileOptions(asked).shape, ...reportOptions.shape }),
    studies: [flaggedOptions(asked.options)],
    async run(invocation) {
      const { args, options, registry, run } = invocation;
      const [file] = args;
      const { returns, settings, source } = await loadFor(asked, file, invocation);
      const readText = (path: string) => readFile(path, "utf8");
      const summaryOnly = !invocation.hasOut && options.report === undefined;
      const outcome = await runStudy(asked, returns, settings, { run, registry, readText, summaryOnly });
      const { study, result, findings } = outcome;
      return {
        json: { ...study.json?.(result), findings },
        study: outcome.options,
        text: () => findingsText(findings, source),
        files: () => study.files?.(result) ?? {},
        findings,
        draw: ({ studySection }) => ({
          source: `${basename(file)} · ${source}`,
          sections: [studySection(outcome)],
          options: { ...outcome.options, ...options },
        }),
      };
    },
  });
}
