// Installs the npm packages if they are missing or stale. Every script runs this first.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./shell.js";

const installed = join(ROOT, "node_modules", ".package-lock.json");
const wanted = join(ROOT, "package-lock.json");

if (!existsSync(installed) || statSync(installed).mtimeMs < statSync(wanted).mtimeMs) {
  // Without scripts, since `prepare` would start the build that called this.
  run("npm", ["ci", "--ignore-scripts", "--include=dev"]);
}
