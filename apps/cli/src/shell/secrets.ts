import { isPanel, isPlugin, isRecord } from "@eigenfolio/core/host";

const secretName = /password|passwd|secret|token$|credential|(api|access|private)[-_]?key/i;

/** Whether an option is kept out of every file. A queue does not change the results, and its URL can hold a password. */
function isSecret(name: string): boolean {
  return name.startsWith("queue") || secretName.test(name);
}

/** Text whose URLs have lost their user, password and query. */
function withoutCredentials(text: string): string {
  return text.replace(/(?<=\w:\/\/)\S*@/g, "").replace(/(?<=\w:\/\/[^\s?]*)\?\S*/g, "");
}

/** A command line without its secret flags and their values. */
export function publicWords(words: readonly string[]): string[] {
  const isSecretFlag = (word = "") => word.startsWith("--") && isSecret(word.slice(2).split("=")[0]);
  const isValueOf = (flag = "", word = "") => isSecretFlag(flag) && !flag.includes("=") && !word.startsWith("--");
  return words
    .filter((word, place) => !isSecretFlag(word) && !isValueOf(words[place - 1], word))
    .map(withoutCredentials);
}

/** Options, however nested, without the secret ones. The one named `byAsset` has assets for keys, and keeps them all. */
export function publicOptions(options: object, byAsset: string | null = "assetCostBps"): Record<string, unknown> {
  const publicValue = (value: unknown): unknown => {
    if (typeof value === "string") return withoutCredentials(value);
    if (Array.isArray(value)) return value.map(publicValue);
    if (isPlugin(value))
      return { ...value, options: publicOptions(value.options, value.name === "own-sector" ? "sectors" : null) };
    return isRecord(value) && !isPanel(value) ? publicOptions(value, null) : value;
  };
  const entries = Object.entries<unknown>({ ...options }).filter(([name]) => !isSecret(name));
  return Object.fromEntries(
    entries.map(([name, value]) => [name, name === byAsset && isRecord(value) ? value : publicValue(value)]),
  );
}
