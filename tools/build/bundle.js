import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { noticesOf } from "./notices.js";

/** The source of an export or an import, or one for each platform that it tells apart. */
const sourcesOf = (target) =>
  typeof target === "string" ? [] : (target["eigenfolio-source"] ?? Object.values(target).flatMap(sourcesOf));

/**
 * Dependencies that go into the bundle all the same. Node takes longer to find and link their many small modules
 * than to run them, and does so again on every thread.
 */
const inlined = ["zod", "devalue", "@noble/hashes"];

/**
 * Bundles a package's entry points into its `dist`. The entry points are the sources of its `exports`, `imports`
 * and `bin`. Its `dependencies` stay outside the bundle; any other library that it imports goes in, with its licence.
 */
export async function bundle(folder) {
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const sources = [
    ...Object.values({ ...manifest.exports, ...manifest.imports }).flatMap(sourcesOf),
    ...Object.values(manifest.bin ?? {}).map((path) => path.replace("dist/", "src/").replace(/\.js$/, ".ts")),
  ];
  const outside = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies, ...manifest.imports });
  const { metafile } = await build({
    absWorkingDir: folder,
    entryPoints: sources,
    outbase: "src",
    outdir: "dist",
    external: outside.filter((name) => !inlined.includes(name)),
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    sourcemap: true,
    metafile: true,
    logLevel: "warning",
  });
  const bundled = Object.keys(metafile.inputs).filter((path) => path.includes("node_modules/"));
  const notices = noticesOf(bundled.map((path) => join(folder, path)));
  if (notices) writeFileSync(join(folder, "dist/THIRD-PARTY-NOTICES.txt"), notices);
}
