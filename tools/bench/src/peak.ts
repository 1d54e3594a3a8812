import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runNode } from "./cli.js";
import { shortestMs } from "./timing.js";

const chains = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const each = (line: (chain: number) => string) => chains.map(line).join("\n");

/**
 * Independent sums of products of pairs of doubles, with one factor from the nearest cache. Products that wait for each
 * other in registers are slower than that on some processors.
 */
const source = `const data = memory.data(256, 16);
export function spin(rounds: i32, value: f64): f64 {
  const factor = f64x2.splat(value);
  ${each((i) => `let sum${i} = f64x2.splat(value - ${i});`)}
  for (; rounds > 0; rounds--) {
    const at = data + (rounds & 16);
    ${each((i) => `sum${i} = f64x2.add(sum${i}, f64x2.mul(factor, v128.load(at, ${16 * i})));`)}
  }
  return 0 ${each((i) => `+ f64x2.extract_lane(sum${i}, 0)`)};
}`;

const operationsPerRound = chains.length * 2 * 2;

/** The most that WebAssembly SIMD can do on one core of this machine, in GFLOP/s of float64. */
export function measurePeak(folder: string): number {
  // The compiler runs as a program, because importing it would redeclare the types of JavaScript's own arrays.
  const compiler = fileURLToPath(import.meta.resolve("assemblyscript/bin/asc.js"));
  writeFileSync(join(folder, "peak.ts"), source);
  runNode(compiler, "--baseDir", folder, ..."peak.ts --outFile peak.wasm -O3 --runtime stub --enable simd".split(" "));
  const { spin } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(join(folder, "peak.wasm")))).exports;
  if (typeof spin !== "function") throw new Error("The peak's kernel is missing.");
  const rounds = 5e5;
  const ms = shortestMs((): unknown => Reflect.apply(spin, undefined, [rounds, 1]));
  return (rounds * operationsPerRound) / ms / 1e6;
}
