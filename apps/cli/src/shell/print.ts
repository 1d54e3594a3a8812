import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import type { CommanderError } from "commander";

/** Writes all of a text to standard output, and gives 0. If it cannot, it says why on stderr and gives 1. */
export async function print(text: string): Promise<0 | 1> {
  try {
    // Node's stream for a file takes a short write, as on a full disk, for a whole one.
    if (!(process.stdout instanceof Socket)) writeFileSync(1, text);
    else await new Promise<void>((done, fail) => process.stdout.write(text, (error) => (error ? fail(error) : done())));
    return 0;
  } catch (cause) {
    const { fileError } = await import("@eigenfolio/io/node");
    const error = fileError("Standard output was cut short", cause);
    process.stderr.write(`error: ${error instanceof Error ? error.message : String(error)}\n`);
    return 1;
  }
}

/** Prints the help that commander stopped for, if it did, and gives the exit code. */
export async function endUsage({ exitCode }: CommanderError, help: string): Promise<number> {
  return exitCode === 0 ? print(help) : 2;
}
