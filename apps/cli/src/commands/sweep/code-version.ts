import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const relativePath = /["'`](\.\.?\/[^"'`\n]+)["'`]/g;
const relativeImport = /\b(?:from|import|require)\s*\(?\s*["'`](\.\.?\/[^"'`\n]+)["'`]/g;
const ownPackage = /from\s*"(@eigenfolio\/[\w/-]+)"/g;
const endings = ["", ".ts", ".js", "/index.ts", "/index.js"];

/**
 * A hash of a module's file and of what it names, however indirectly: scripts and JSON files by a relative path, and
 * Eigenfolio's packages, whose code in a clone changes without their version.
 */
export function codeVersion(module: string): string {
  return hashOf(module, (text, path) => {
    const packages = [...text.matchAll(ownPackage)].flatMap(([, name]) => entryOf(name, path));
    return { code: text, named: [...filesIn(text, relativePath, path), ...packages] };
  });
}

/**
 * A hash of a plugin's own code: its module and what that imports by a relative path. It leaves out what may change
 * while a live session lasts, which is a config's settings, the data that a plugin reads, and Eigenfolio itself.
 */
export function pluginVersion(module: string): string {
  return hashOf(module, (text, path) => ({
    code: withoutSettings(text).replaceAll("\r\n", "\n"),
    named: filesIn(text, relativeImport, path),
  }));
}

function hashOf(module: string, read: (text: string, path: string) => { code: string; named: string[] }): string {
  const hash = createHash("sha256");
  const paths = new Set(module.startsWith("file:") ? [fileURLToPath(module)] : []);
  for (const path of paths) {
    const { code, named } = read(textAt(path), path);
    hash.update(code);
    for (const other of named) paths.add(other);
  }
  return hash.digest("hex");
}

function textAt(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** Every script or JSON file that the paths which a pattern finds could stand for. */
function filesIn(text: string, pattern: RegExp, path: string): string[] {
  return [...text.matchAll(pattern)].flatMap(([, name]) => {
    const target = resolve(dirname(path), name);
    const candidates = [...endings.map((ending) => target + ending), target.replace(/js$/, "ts")];
    return candidates.filter((candidate) => /\.([cm]?[jt]s|json)$/.test(candidate));
  });
}

/** A module without the object that it exports as a config. A session compares the function of a plugin defined there. */
function withoutSettings(text: string): string {
  const start = /export\s+default\s+(?:defineConfig\(\s*)?(?=\{)/.exec(text);
  if (!start) return text;
  let [end, depth] = [start.index + start[0].length, 0];
  do depth += Number(text[end] === "{") - Number(text[end++] === "}");
  while (depth > 0 && end < text.length);
  return depth === 0 ? text.slice(0, start.index) + text.slice(end) : text;
}

/** The file that a package's name stands for, if it is installed where `importer` can find it. */
function entryOf(name: string, importer: string): string[] {
  try {
    return [createRequire(importer).resolve(name)];
  } catch {
    return [];
  }
}
