#!/usr/bin/env node
import { Command as Program, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { commands, studyEntry } from "./commands.js";
import { endUsage } from "./shell/print.js";

// None of these may end a run halfway through its files. A write that matters hears of its own failure.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
if (process.platform !== "win32") process.on("SIGXFSZ", () => undefined);

const [name, ...words] = process.argv.slice(2);
const asked = name === "help" ? words[0] : name;
const mayBeStudy = /^\w/.test(asked) && words.some((word) => /^--config(=|$)/.test(word));
const entry = commands.find((each) => each.name === asked) ?? (mayBeStudy ? studyEntry(asked) : undefined);

if (entry) {
  const { execute } = await import("./shell/execute.js");
  process.exitCode = await execute(entry, name === "help" ? ["--help", ...words.slice(1)] : words);
} else {
  let help = "";
  const program = new Program("eigenfolio")
    .description("Latent-factor asset pricing and statistical arbitrage")
    .version(manifest.version)
    .addHelpText(
      "after",
      "\nRun `eigenfolio COMMAND --help` for a command's options. With --config, its studies are commands too.",
    )
    .configureOutput({ writeOut: (text) => (help += text) })
    .exitOverride();
  for (const each of commands) program.command(each.name).summary(each.summary);
  try {
    program.parse();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = await endUsage(error, help);
  }
}
