#!/usr/bin/env node
import module from "node:module";
import { Command as Program, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { commands, studyEntry } from "./commands.js";
import { endUsage } from "./shell/print.js";
import { acceptSupervision, supervise } from "./shell/supervise.js";

// None of these may end a run halfway through its files. A write that matters hears of its own failure.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
if (process.platform !== "win32") process.on("SIGXFSZ", () => undefined);

const [name, ...words] = process.argv.slice(2);
const asked = name === "help" ? words[0] : name;
const hasConfig = words.some((word) => /^--config(=|$)/.test(word));
const mayBeStudy = /^\w/.test(asked) && hasConfig;
const entry = commands.find((each) => each.name === asked) ?? (mayBeStudy ? studyEntry(asked) : undefined);

// A config can bring code. A worker runs that on threads of its own.
const mayGetStuck = entry && entry.name !== "worker" && (entry.name === "run" || hasConfig);
const isSupervised = acceptSupervision();

if (mayGetStuck && !isSupervised) await supervise();
else if (entry) {
  // Node 22 and later can keep compiled code between runs. A config's code may hold secrets, so it is not kept.
  const loader: typeof module & { enableCompileCache?: () => unknown } = module;
  if (!hasConfig && !isSupervised) loader.enableCompileCache?.();
  const { execute } = await import("./shell/execute.js");
  process.exitCode = await execute(entry, name === "help" ? ["--help", ...words.slice(1)] : words, isSupervised);
  // A timer or a socket that a plugin has left open would keep the process alive.
  process.stderr.write("", () => process.exit());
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
