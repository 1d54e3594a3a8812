import type { Study } from "@eigenfolio/pipeline";
import { catalogue } from "@eigenfolio/pipeline/catalogue";
import type { Alias, Command } from "./shell/command.js";

/** A command's line in the help. Its code loads only when it runs, which keeps start-up short. */
export interface CommandEntry {
  readonly name: string;
  readonly summary: string;
  load(): Promise<{ command: Command | Alias | CommandFor }>;
}

/** Makes a command that depends on which studies there are, as a config can add some. */
type CommandFor = (studies: readonly Study[], words: readonly string[]) => Command | undefined;

/** The entry of a study's command. Whether there is such a study is known only once any config has loaded. */
export function studyEntry(name: string, summary = ""): CommandEntry {
  const load = async () => {
    const { studyCommand } = await import("./commands/study.js");
    const command: CommandFor = (studies) => {
      const study = studies.find((each) => each.name === name);
      return study && studyCommand(study);
    };
    return { command };
  };
  return { name, summary, load };
}

export const commands: readonly CommandEntry[] = [
  { name: "demo", summary: "Run both studies on simulated markets", load: () => import("./commands/demo.js") },
  ...Object.entries(catalogue).map(([name, summary]) => studyEntry(name, summary)),
  {
    name: "inspect",
    summary: "Show what is read from a file, and what looks wrong in it",
    load: () => import("./commands/inspect.js"),
  },
  {
    name: "live",
    summary: "Take the new rows of a file, and give the orders",
    load: () => import("./commands/live.js"),
  },
  {
    name: "sweep",
    summary: "Run a study over a grid of options, and say how far to trust the winner",
    load: () => import("./commands/sweep.js"),
  },
  { name: "run", summary: "Run the study that a config file names", load: () => import("./commands/run.js") },
  {
    name: "plugins",
    summary: "List each role's plugins and their options",
    load: () => import("./commands/plugins.js"),
  },
  { name: "worker", summary: "Run the jobs that sweeps send to a queue", load: () => import("./commands/worker.js") },
];
