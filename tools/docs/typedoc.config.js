import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Converter } from "typedoc";

const root = join(import.meta.dirname, "../..");

/** The sources of every package's exports. The threads' worker script and core's plumbing are no API. */
const entryPoints = readdirSync(join(root, "packages")).flatMap((name) => {
  const { exports } = JSON.parse(readFileSync(join(root, "packages", name, "package.json"), "utf8"));
  const sources = Object.values(exports).map((target) => target["eigenfolio-source"]);
  return sources.filter((path) => !/\/(worker|host)\.ts$/.test(path)).map((path) => join(root, "packages", name, path));
});

/** Names each module as users import it: `io/src/node` is `@eigenfolio/io/node`. */
function nameModules({ converter }) {
  converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const module of project.children) module.name = `@eigenfolio/${module.name.replace("/src", "")}`;
  });
}

export default {
  name: "Eigenfolio",
  entryPoints,
  plugin: [nameModules],
  tsconfig: join(root, "tsconfig.json"),
  out: join(root, "docs/api"),
  readme: "none",
  disableSources: true,
  excludeExternals: true,
  // `pnpm typecheck` does that.
  skipErrorChecking: true,
  validation: { notDocumented: true, invalidLink: true, notExported: false },
  requiredToBeDocumented: ["Class", "Enum", "Function", "Interface", "TypeAlias", "Variable"],
  treatWarningsAsErrors: true,
};
