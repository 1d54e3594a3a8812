import { InputError, joinNames } from "@eigenfolio/core/host";
import { configFlagIn, configsHere, configToRun } from "../config/find-config.js";
import { loadConfig } from "../config/load-config.js";
import type { Alias } from "../shell/command.js";

export const command: Alias = {
  arguments: {
    "[config]": "A .ts, .js or .json config; by default this folder's eigenfolio.config",
    "[flags...]": "Flags of the command that it names, which override it. `run CONFIG --help` lists them",
  },
  async expand(words, say) {
    const named = configToRun(words);
    const flagged = configFlagIn(words);
    if (named !== undefined && flagged !== undefined) {
      throw new InputError(`run takes one config, but got ${named} and ${flagged}.`);
    }
    const path = named ?? flagged ?? onlyConfigHere(say);
    const { command: study } = await loadConfig(path);
    if (study === undefined) throw new InputError(`${path} names nothing to run. Add a command, such as "statarb".`);
    const rest = named === undefined ? words : words.toSpliced(words.indexOf(named), 1);
    return [...study.split(/\s+/), `--config=${path}`, ...rest];
  },
};

function onlyConfigHere(say: (line: string) => void): string {
  const found = configsHere();
  if (found.length !== 1) {
    const state = found.length === 0 ? "no eigenfolio.config.ts, .js or .json" : joinNames(found);
    throw new InputError(`This folder has ${state}. Name the config: eigenfolio run CONFIG.`);
  }
  say(`Running ${found[0]}`);
  return found[0];
}
