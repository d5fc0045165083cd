// Installs the npm packages if they are missing or stale. Every script runs this first.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./shell.js";

const installed = join(ROOT, "node_modules", ".package-lock.json");

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
const packagesIn = (lockFile) =>
  existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};

const present = packagesIn(installed);
const isStale = Object.entries(packagesIn(join(ROOT, "package-lock.json"))).some(
  ([path, { version, optional }]) => path && !optional && present[path]?.version !== version,
);

if (isStale) {
  // Without scripts, since `prepare` would start the build that called this.
  run("npm", ["ci", "--ignore-scripts", "--include=dev"]);
}
