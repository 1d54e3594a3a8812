import { fork } from "node:child_process";
import { once } from "node:events";

const mark = "EIGENFOLIO_SUPERVISED";

/** Whether this process was started by `supervise`. It then ends with its supervisor. */
export function acceptSupervision(): boolean {
  if (process.env[mark] !== String(process.ppid)) return false;
  process.once("disconnect", () => process.kill(process.pid, "SIGKILL"));
  return true;
}

/**
 * Runs this command line again in a child, and ends as that does. No listener runs on a thread that is stuck in a
 * plugin, so only another process can let the first Ctrl-C end a run in good order and the second kill it.
 */
export async function supervise(): Promise<void> {
  const [, script, ...words] = process.argv;
  // A shell's <(…) is a descriptor that the child must have too.
  const named = words.map((word) => Number(/\/fd\/(\d+)$/.exec(word)?.[1] ?? 2));
  const stdio = Array.from({ length: Math.max(2, ...named) + 1 }, (_, fd) =>
    fd < 3 || named.includes(fd) ? fd : "ignore",
  );
  const child = fork(script, words, { stdio: [...stdio, "ipc"], env: { ...process.env, [mark]: String(process.pid) } });
  let presses = 0;
  process.on("SIGINT", () => {
    // Windows has already told the child, and would take any signal from here for a kill.
    if (++presses > 1) child.kill("SIGKILL");
    else if (process.platform !== "win32") child.kill("SIGINT");
  });
  process.on("SIGTERM", () => child.kill("SIGTERM"));
  await once(child, "exit");
  if (presses > 0 && child.signalCode) process.exit(130);
  if (child.signalCode) process.removeAllListeners(child.signalCode).kill(process.pid, child.signalCode);
  process.exitCode = child.exitCode ?? 1;
}
