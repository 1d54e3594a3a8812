import { createEvents, isInputError, messageOf, type Warning } from "@eigenfolio/core";
import { toJson } from "@eigenfolio/io";
import type { Threads } from "@eigenfolio/threads";
import { CommanderError } from "commander";
import type { CommandEntry } from "../commands.js";
import { configFlagIn, configsHere } from "../config/find-config.js";
import { printable } from "../output/text.js";
import { prepareDelivery } from "./files/deliver.js";
import { glanceAt } from "./files/glance.js";
import { withdrawOrders } from "./files/withdraw-orders.js";
import { flagOf } from "./flags.js";
import { createInterruption } from "./interruption.js";
import { parse, type Listener } from "./parse.js";
import { endUsage, print } from "./print.js";
import { createProgress } from "./progress.js";
import { startThreads } from "./start-threads.js";

/** Runs a command on the words after its name, and gives the exit code. */
export async function execute(entry: CommandEntry, words: readonly string[], isSupervised: boolean): Promise<number> {
  const progress = createProgress();
  const say = (line: string) => progress.say(printable(line));
  const warnings: Warning[] = [];
  const warn = (warning: Warning) => {
    if (warnings.some(({ message }) => message === warning.message)) return;
    warnings.push(warning);
    say(`warning: ${warning.message}`);
  };
  const interruption = createInterruption(isSupervised);
  const flagNames = new Set<string>();
  let help = "";
  let withdraw = () => Promise.resolve();
  const glance: Listener["glance"] = async (...line) => {
    const { outs, paths } = await glanceAt(...line);
    withdraw = async () => {
      for (const out of outs) await withdrawOrders(out, paths, say);
    };
    await withdraw();
  };
  let executor: Threads | undefined;
  try {
    const parsed = await parse(entry, words, { warn, say, flagNames, glance, help: (text) => (help += text) });
    const { command, shell, args, options, settings, registry, importer } = parsed;
    if ("queue" in options && options.queue !== undefined && parsed.name !== "worker") interruption.heedTermination();
    const deliver = await prepareDelivery(parsed, interruption.signal, say);
    executor = startThreads(parsed);
    const events = createEvents().on("progress", progress.show).on("warning", warn);
    const run = { executor, signal: interruption.signal, events };
    const output = await command.run({
      args,
      options,
      settings,
      registry,
      importer,
      run,
      warn,
      say,
      hasOut: shell.out !== undefined,
    });
    interruption.signal.throwIfAborted();
    progress.clear();

    const text = shell.json ? toJson({ ...output.json, warnings }) : output.text();
    const report = await deliver(output, warnings);
    const note = report === undefined ? "" : `\nThe report is in ${printable(report)}\n`;
    if (shell.json) process.stderr.write(note);
    const code = await print(`${text}\n${shell.json ? "" : note}`);
    // Orders are there only after a run that succeeded.
    if (code !== 0) await withdraw();
    return code;
  } catch (error) {
    if (error instanceof CommanderError) {
      if (error.code === "commander.unknownOption") remindOfConfig(entry, words, say);
      return await endUsage(error, help);
    }
    if (interruption.signal.aborted) {
      say("Interrupted.");
      return interruption.code();
    }
    const hints = isInputError(error) ? error.options.flatMap((option) => hintFor(option, flagNames)) : [];
    say(`error: ${messageOf(error)}${hints.length > 0 ? ` (${hints.join(", ")})` : ""}`);
    if (/^No \w+ is named/.test(messageOf(error))) remindOfConfig(entry, words, say);
    if (process.env.EIGENFOLIO_DEBUG) console.error(error);
    return isInputError(error) || (error instanceof Error && "syscall" in error) ? 2 : 1;
  } finally {
    await executor?.close();
  }
}

/** The flag for an option, or for one entry of it, as in `read volume.encoding`. */
function hintFor(option: string, flagNames: ReadonlySet<string>): string[] {
  const [name, ...entry] = option.split(" ");
  return flagNames.has(name) ? [flagOf(name) + (entry.length > 0 ? ` ${entry.join(" ")}=…` : "")] : [];
}

/** An unknown flag or plugin may be one that a config in this folder would have registered. */
function remindOfConfig(entry: CommandEntry, words: readonly string[], say: (line: string) => void): void {
  const config = entry.name !== "run" && configFlagIn(words) === undefined ? configsHere().at(0) : undefined;
  if (config !== undefined) say(`To use the plugins of ${config}, add --config ${config}`);
}
