import { InputError } from "@eigenfolio/core";

/** Each option, with those that only qualify it. */
const companions = {
  riskFree: ["riskFreeInput", "riskFreeColumn"],
  factorFile: ["factorInput", "factorNames"],
  benchmark: ["benchmarkInput", "benchmarkColumn"],
  volume: ["volumeColumn"],
  queue: ["queueName", "queueWait"],
};

/** Refuses an option that would do nothing, because the one that it qualifies is missing. */
export function checkCompanions(options: Readonly<Record<string, unknown>>): void {
  for (const [main, others] of Object.entries(companions)) {
    const stray = others.find((name) => options[name] !== undefined);
    if (stray === undefined || options[main] !== undefined) continue;
    throw new InputError(`${stray} has no effect without ${main}. Give both, or neither.`, { options: [stray, main] });
  }
}
