import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { codeVersion, pluginVersion } from "./code-version.js";

it("changes with the code of an Eigenfolio package that a module imports", () => {
  const folder = mkdtempSync(join(tmpdir(), "code-version-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const installed = join(folder, "node_modules/@eigenfolio/backtest");
  mkdirSync(installed, { recursive: true });
  writeFileSync(
    join(folder, "main.js"),
    'import { a } from "@eigenfolio/backtest"; import { b } from "@eigenfolio/absent";',
  );
  const versions = [];
  for (const value of [1, 2, 1]) {
    writeFileSync(join(installed, "index.js"), `export const a = ${value};`);
    versions.push(codeVersion(pathToFileURL(join(folder, "main.js")).href));
  }
  expect(versions.map((version) => version === versions[0])).toEqual([true, false, true]);
});

it.each([
  ["a constant", "const limit = 1;", "const limit = 2;", true],
  ["a function after the config", "return 1;", "return 2;", true],
  ["a setting", "equity: 100", "equity: 200, out: {}", false],
  ["the ends of lines", /\n/g, "\r\n", false],
])("for a live session, follows %s (%s to %s): %s", (_, from, to, changes) => {
  const folder = mkdtempSync(join(tmpdir(), "plugin-version-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const text = `const limit = 1;
    const state = "./state.json";
    export default defineConfig({ options: { state, equity: 100 } });
    function size() { return 1; }`;
  const [before, after] = [text, text.replace(from, to)].map((code, run) => {
    writeFileSync(join(folder, "config.js"), code);
    writeFileSync(join(folder, "state.json"), String(run));
    return pluginVersion(pathToFileURL(join(folder, "config.js")).href);
  });
  expect(before !== after).toBe(changes);
});
