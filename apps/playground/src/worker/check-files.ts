import { InputError } from "@eigenfolio/core";
import type { Files } from "./dataset-of.js";

/** How much of all the files is read again before each run. */
const comparedBytes = 2 ** 22;

const checksums = new WeakMap<File, number>();

/**
 * Refuses a file that was saved again or removed after it was chosen. Chromium will no longer read such a file. Firefox
 * reads the new one and says nothing, so its start is compared with what it was.
 */
export async function checkFiles({ data, riskFree }: Files): Promise<void> {
  const check = async (file: File, most: number, options: string[]) => {
    const checksum = await checksumOf(file, most).catch(() => NaN);
    if (!checksums.has(file)) checksums.set(file, checksum);
    if (checksums.get(file) === checksum) return;
    const message = `"${file.name}" has been changed or moved since it was chosen. Drop or choose it again.`;
    throw new InputError(message, { options });
  };
  await Promise.all([
    ...data.map((file) => check(file, comparedBytes / data.length, [])),
    ...riskFree.map((file) => check(file, comparedBytes, ["riskFreeFile"])),
  ]);
}

/** A slice ends where the file once did. Only a stream of the whole file shows that it has grown. */
async function checksumOf(file: File, most: number): Promise<number> {
  const start = file.size > most ? file.slice(0, most) : file;
  const bytes = new Uint8Array(await new Response(start.stream()).arrayBuffer());
  let checksum = 0;
  for (let at = 0; at < bytes.length; at++) checksum = (Math.imul(checksum, 31) + bytes[at]) | 0;
  return checksum;
}
