import { readFileSync } from "node:fs";
import { takeLargestMemory } from "@eigenfolio/linalg";

/**
 * Readies this thread for a limit on the process's address space (`ulimit -v`), and says how many threads fit in it.
 * Node aborts the process if a worker has no room to start, so they must be counted beforehand.
 */
export function fitAddressSpace(): number {
  const limit = limitInBytes();
  if (limit === Infinity) return limit;
  const isGuarded = ![...process.execArgv, process.env.NODE_OPTIONS].join().includes("--disable-wasm-trap-handler");
  // With its guard pages a WebAssembly memory reserves 10 GB whatever its size, so there may be no room for a second.
  if (isGuarded) takeLargestMemory();
  return Math.max(1, Math.floor(limit / 2 ** 30 / (isGuarded ? 12 : 2)));
}

function limitInBytes(): number {
  try {
    return Number(/^Max address space +(\d+)/m.exec(readFileSync("/proc/self/limits", "utf8"))?.[1] ?? Infinity);
  } catch {
    return Infinity;
  }
}
