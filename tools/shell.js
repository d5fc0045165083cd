// Finding and running programs. Only Node's own modules: this runs before `npm ci` has.
import { execFileSync, spawnSync } from "node:child_process";
import { accessSync, constants, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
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
 * What to spawn. On Windows npm and npx are batch files, which only a shell can start, and a shell
 * would split their arguments again. So Node runs their scripts, which lie beside it.
 * @param {string} program
 * @param {string[]} args
 * @param {boolean} [isWindows]
 * @returns {[program: string, args: string[]]}
 */
export function commandFor(program, args, isWindows = WINDOWS) {
  if (!isWindows || !["npm", "npx"].includes(program)) return [program, args];
  const npm =
    process.env.npm_execpath ?? join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js");
  return [process.execPath, [join(dirname(npm), `${program}-cli.js`), ...args]];
}

/**
 * Whether a program is there and runs. macOS has a `javac` that only says to install Java, and
 * Windows a `python3` that only opens a shop.
 * @param {string} program
 */
export function works(program) {
  return attempt(program, ["--version"], { stdio: "ignore" });
}

/**
 * Runs a program with its output on show, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function attempt(program, args, options = {}) {
  // Output goes to stderr, since `npm pack --json` runs the build and keeps stdout for itself.
  const stdio = /** @type {["ignore", 2, 2]} */ (["ignore", 2, 2]);
  return spawnSync(...commandFor(program, args), { cwd: ROOT, stdio, ...options }).status === 0;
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

/**
 * What a program prints. A failure throws.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").ExecFileSyncOptions} [options]
 */
export function outputOf(program, args, options) {
  return Buffer.from(execFileSync(program, args, { cwd: ROOT, maxBuffer: 2 ** 26, ...options }));
}

/**
 * The full path of every file under a folder, in order.
 * @param {string} folder
 */
export function filesIn(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.flatMap((one) => (one.isFile() ? join(one.parentPath, one.name) : [])).sort();
}
