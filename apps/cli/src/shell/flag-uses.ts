import { groupBy, InputError } from "@eigenfolio/core/host";
import { valueFor, type Field } from "@eigenfolio/pipeline";

/** One use of a flag: its text, or whether it turned a switch on. */
export type Use = string | boolean;

/** What all the uses of a flag give. Lists and `NAME=VALUE` pairs add up, and any other flag takes one value. */
export function valueOfUses({ entry, isList, isPath }: Field, label: string, uses: readonly Use[]): unknown {
  // A record can also be given whole, as JSON.
  if (entry && !String(uses[0]).startsWith("{")) return recordOf(entry, label, uses.map(String));
  // A path may hold a comma.
  if (isList && isPath) return new Set(uses).size > 1 ? [...new Set(uses)] : uses[0];
  return isList ? uses.join(",") : onlyValue(label, uses);
}

/** Each value runs from the first `=` to the end of its word, so it can hold commas. */
function recordOf(entry: Field, label: string, pairs: readonly string[]): Record<string, unknown> {
  const nameIn = (pair: string) => pair.slice(0, Math.max(pair.indexOf("="), 0)).trim();
  const unnamed = pairs.find((pair) => nameIn(pair) === "");
  if (unnamed !== undefined) throw new InputError(`${label} takes NAME=VALUE, but got "${unnamed}".`);
  const entries = [...groupBy(pairs, nameIn)].map(([name, own]) => {
    const texts = own.map((pair) => pair.slice(pair.indexOf("=") + 1));
    return [name, entry.isList ? texts : valueFor(entry, onlyValue(`${label} ${name}`, texts))] as const;
  });
  return Object.fromEntries(entries);
}

function onlyValue(label: string, uses: readonly Use[]): Use {
  if (uses.every((use) => use === uses[0])) return uses[0];
  // The values are not shown, since one can be a URL with a password.
  throw new InputError(`${label} takes one value, but is given ${new Set(uses).size} different ones. Give it once.`);
}
