// Installs the repository's last commit as `npm install git+…` does, and uses the command that it gives.
import { pathToFileURL } from "node:url";
import { tryCommand } from "./try-command.js";
import { installedProject, root } from "./workspace.js";

console.log("Installing the last commit with npm");
await tryCommand(await installedProject(["--allow-git=root", `git+${pathToFileURL(root)}`]));
