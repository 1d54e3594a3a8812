import { z } from "@eigenfolio/core";
import { builtInRegistry, statArbOptions } from "@eigenfolio/pipeline";
import { Command } from "commander";
import { expect, it } from "vitest";
import { underFlags } from "../config/under-flags.js";
import { addFlags, flagsOf } from "./flags.js";

const options = z.object({
  factorFile: z.string().optional(),
  resume: z.boolean().default(true),
  against: z.array(z.string()).optional(),
  data: z.record(z.string(), z.string().meta({ format: "path" })).optional(),
  where: z.record(z.string(), z.array(z.string())).optional(),
  limits: z.record(z.string(), z.number()).default({}),
});
const registry = builtInRegistry();
const flags = flagsOf({ options, studies: [statArbOptions] }, registry);

function givenBy(line) {
  const program = new Command().exitOverride();
  const read = addFlags(program, flags);
  program.parse(line.split(" "), { from: "user" });
  return read();
}
async function underConfig(options, line) {
  const command = { name: "statarb", flags, given: givenBy(line), registry };
  return Object.fromEntries(await underFlags({ path: "study/config.json", options }, command));
}

it.each([
  ["--factor-file a.csv --factor-file=b.csv", "--factor-file takes one value, but is given 2 different ones"],
  ["--lag 1 --lag 2", "--lag takes one value"],
  ["--out a --out b", "--out takes one value"],
  ["--open-long 1 --open-long 2", "--open-long takes one value"],
  ["--resume --no-resume", "--resume takes one value"],
  ["--open-long 1 --rule.open-long 2", "--open-long and --rule.open-long are the same option"],
  ["--data vix=a.csv --data vix=b.csv", "--data vix takes one value"],
  ["--data a.csv", '--data takes NAME=VALUE, but got "a.csv"'],
])("refuses %s", (line, message) => {
  expect(() => givenBy(line)).toThrow(message);
});

it.each([
  ["--lag 1 --lag 1 --no-resume --no-resume", { lag: "1", resume: false }],
  ["--against a,b --against c", { against: "a,b,c" }],
  ["--data vix=a,b=c.csv --data cap=10", { data: { vix: "a,b=c.csv", cap: "10" } }],
  ["--where name=A,B --where name=C --where code=10", { where: { name: ["A,B", "C"], code: ["10"] } }],
  ["--limits net=0.5", { limits: { net: 0.5 } }],
  ['--limits {"net":1}', { limits: '{"net":1}' }],
])("takes %s", (line, given) => {
  expect(Object.fromEntries(givenBy(line))).toEqual(given);
});

it("lets a flag override a config, and a pair only its own name", async () => {
  const config = { lag: 1, against: ["a"], data: { vix: "vix.csv", cap: "cap.csv" } };
  expect(await underConfig(config, "--lag 2 --against b --data vix=mine.csv")).toEqual({
    lag: "2",
    against: "b",
    data: { vix: "mine.csv", cap: expect.stringMatching(/^study.cap\.csv$/) },
  });
});

it("refuses a config that spells one option in two ways", async () => {
  await expect(underConfig({ openLong: 1, "rule.openLong": 2 }, "--lag 1")).rejects.toThrow("are the same option");
});
