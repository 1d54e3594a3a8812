/** Starts to listen for the signals that end a run in good order. */
export function createInterruption(isSupervised: boolean) {
  const controller = new AbortController();
  let code = 130;
  const interrupt = () => {
    controller.abort();
    // A read that waits for typed input would never see the signal.
    process.stdin.destroy();
    // A supervisor repeats the terminal's signal, and does the killing itself. Otherwise the listener goes, but only
    // later, as the lock library would make this signal kill if it found no other.
    if (!isSupervised) setImmediate(() => process.off("SIGINT", interrupt));
  };
  process.on("SIGINT", interrupt);
  return {
    /** Aborted by the first Ctrl-C. A second one kills. */
    signal: controller.signal,
    /** The exit code, once a signal has come. */
    code: () => code,
    /** Makes SIGTERM abort too, for a run that has work elsewhere to withdraw. */
    heedTermination() {
      process.once("SIGTERM", () => {
        code = 143;
        interrupt();
      });
    },
  };
}
