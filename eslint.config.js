import { builtinModules } from "node:module";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

/** A package may import only from the layers before its own. */
const layers = [
  ["linalg"],
  ["core"],
  ["estimators", "windowing", "signals", "metrics", "backtest", "simulate", "io", "threads", "queue"],
  ["pipeline", "conformance"],
  ["report"],
];

/** The only library code that may need Node. The rest runs unchanged in a browser. */
const nodeOnly = ["packages/threads/src/*.ts", "packages/queue/src/**", "packages/io/src/node/**"];

const boundaries = layers.flatMap((layer, depth) =>
  layer.map((name) => ({
    files: [`packages/${name}/src/**/*.ts`],
    ignores: ["**/*.test.ts"],
    rules: {
      "no-console": "error",
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              group: [
                "@eigenfolio/*",
                ...layers.slice(0, depth).flatMap((lower) => lower.map((each) => `!@eigenfolio/${each}`)),
              ],
              message: `${name} may import only from the layers below it.`,
            },
            { regex: "^\\.\\./.*/(src|dist)/", message: "Import another package by its name." },
          ],
        },
      ],
    },
  })),
);

export default defineConfig(
  globalIgnores(["**/dist", "**/generated", ".nx", "docs/api"]),
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ["**/*.ts"],
    extends: [tseslint.configs.strict],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }] },
  },
  {
    files: ["{packages,apps,tools}/*/src/**/*.ts"],
    ignores: ["**/*.test.ts"],
    extends: [tseslint.configs.strictTypeCheckedOnly],
    languageOptions: { parserOptions: { project: "./tsconfig.json", tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  boundaries,
  {
    files: ["packages/*/src/**/*.ts"],
    ignores: ["**/*.test.ts", ...nodeOnly],
    rules: {
      "@typescript-eslint/no-restricted-imports": ["error", { paths: builtinModules, patterns: ["node:*"] }],
      "no-restricted-globals": ["error", "process", "Buffer"],
    },
  },
);
