import type { EventMap } from "@eigenfolio/core";

/** Shows on stderr how far a run has come. A terminal's line is redrawn in place; a log gains one every few seconds. */
export function createProgress() {
  const { stderr } = process;
  const intervalMs = stderr.isTTY ? 100 : 2000;
  let shownAt = performance.now();
  const clear = () => {
    if (stderr.isTTY) stderr.write("\r\x1b[K");
  };
  return {
    show: ({ stage, done, total }: Parameters<EventMap["progress"]>[0]) => {
      if (performance.now() - shownAt < intervalMs) return;
      shownAt = performance.now();
      clear();
      stderr.write(`${stage}: ${done} of ${total} (${Math.floor((100 * done) / total)}%)${stderr.isTTY ? "" : "\n"}`);
    },
    /** Prints a line that stays. */
    say(line: string) {
      clear();
      stderr.write(`${line}\n`);
    },
    clear,
  };
}
