import { InputError } from "@eigenfolio/core";
import type { Files } from "./dataset-of.js";

/** Refuses a file that was saved again or removed after it was chosen, which a browser will no longer read. */
export async function checkFiles({ data, riskFree }: Files): Promise<void> {
  const check = async (file: File, options: string[]) => {
    try {
      await file.slice(0, 1).arrayBuffer();
    } catch (cause) {
      const message = `"${file.name}" has been changed or moved since it was chosen. Drop or choose it again.`;
      throw new InputError(message, { options, cause });
    }
  };
  await Promise.all([...data.map((file) => check(file, [])), ...riskFree.map((file) => check(file, ["riskFreeFile"]))]);
}
