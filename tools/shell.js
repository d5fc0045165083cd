// Finding and running programs. Only Node's own modules: this runs before `npm ci` has.
import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Where toolchains go: they are too large to fetch again for each checkout. */
export const CACHE = join(
  process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"),
  "sudoku-stepper",
);

const WINDOWS = process.platform === "win32";

/**
 * The full path of a program on PATH.
 * @param {string} name
 * @returns {string | undefined}
 */
export function which(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, WINDOWS ? `${name}.exe` : name)).find(isExecutable);
}

/** @param {string} path */
export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Runs a program with its output on show, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function attempt(program, args, options = {}) {
  const shell = WINDOWS && ["npm", "npx"].includes(program);
  // Output goes to stderr, since `npm pack --json` runs the build and keeps stdout for itself.
  const stdio = /** @type {["ignore", 2, 2]} */ (["ignore", 2, 2]);
  return spawnSync(program, args, { cwd: ROOT, stdio, shell, ...options }).status === 0;
}

/**
 * Like `attempt`, but a failure throws.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  if (!attempt(program, args, options)) throw new Error(`Failed: ${program} ${args.join(" ")}`);
}
