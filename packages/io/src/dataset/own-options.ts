import { isInputError, suggest } from "@eigenfolio/core/host";
import { refusal } from "../messages.js";
import { inputOptions } from "../options.js";
import type { SideFile } from "./side-files.js";

type Options = Readonly<Record<string, unknown>>;

/** `riskFree` as the command line spells it, `risk-free`. */
export function hyphenated(name: string): string {
  return name.replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (letter) => `-${letter.toLowerCase()}`);
}

/** The options that `read` gives each of these files. A list of columns has commas, and a condition is COLUMN=VALUE. */
export function ownOptions(files: string[], read: Record<string, string | string[]> = {}): Map<string, Options> {
  const own = new Map<string, Options>();
  for (const [key, given] of Object.entries(read)) {
    const [name, spelled = ""] = key.split(/\.(?=[^.]*$)/);
    const file = files.find((each) => hyphenated(each) === hyphenated(name));
    if (!file) throw refusal(`"${key}" is for no file of this run. ${suggest(name, files.map(hyphenated))}`, "read");
    const [option, texts] = [spelled.replace(/-./g, (part) => part[1].toUpperCase()), [given].flat()];
    const values = option === "assetColumn" ? texts.join().split(",") : texts.length === 1 ? texts[0] : texts;
    own.set(file, { ...own.get(file), [option]: option === "where" ? whereOf(texts) : values });
  }
  return own;
}

/** The `where` option for conditions such as "SERIES=EQ". */
export function whereOf(conditions: readonly string[]): Record<string, string[]> {
  const values = new Map<string, string[]>();
  for (const condition of conditions) {
    const [column, ...value] = condition.split("=");
    if (value.length === 0) throw refusal(`Write "${condition}" as a column and its value, as in SERIES=EQ.`, "where");
    values.set(column.trim(), [...(values.get(column.trim()) ?? []), value.join("=")]);
  }
  return Object.fromEntries(values);
}

/** A side file's error, pointing to that file's own flag or to an entry such as `read volume.encoding`. */
export function ownError(
  cause: unknown,
  { flag, flags = {}, options }: Required<Pick<SideFile, "flag">> & SideFile,
  encoding: unknown,
) {
  if (!isInputError(cause)) return cause;
  // Any bytes pass for UTF-16, so that mistake shows only as a file without a table.
  const isGarbled = cause.options.length === 0 && /^utf-?16/i.test(String(encoding));
  const named = (isGarbled ? ["encoding"] : cause.options).flatMap((name) => {
    if (name in options.shape) return name in flags ? flags[name] : `read ${hyphenated(flag)}.${hyphenated(name)}`;
    return name in inputOptions.shape && !["from", "to"].includes(name) ? [] : name;
  });
  return refusal(cause.message + (isGarbled ? " It was read as UTF-16." : ""), ...named);
}
