// Projects outside the checkout that get the package as a user would: from its tarball.
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { promisify } from "node:util";
import { ROOT, commandFor } from "../../tools/shell.js";

const scratch = mkdtempSync(join(tmpdir(), "sudoku-hosts-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

// `npm test` describes this checkout to its children, and node:test would take them for tests.
const INHERITED = /^(npm_(package|lifecycle)_|npm_config_local_prefix$|NODE_TEST_CONTEXT$)/;
export const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  NO_COLOR: "1",
  NO_UPDATE_NOTIFIER: "1",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
};

/** Resolves to the program's output, or rejects with it. */
export async function exec(cwd, program, args, { env, timeout = 900_000 } = {}) {
  const options = { cwd, env: { ...ENV, ...env }, timeout, maxBuffer: 2 ** 26 };
  try {
    return (await promisify(execFile)(...commandFor(program, args), options)).stdout;
  } catch (error) {
    error.message += `${error.stdout}${error.killed ? `\nStopped after ${timeout} ms.` : ""}`;
    throw error;
  }
}

export const emptyFolder = () => mkdtempSync(join(scratch, "project-"));

let packing;
async function tarball() {
  await (packing ??= exec(ROOT, "npm", [
    "pack",
    "--ignore-scripts",
    "--pack-destination",
    scratch,
  ]));
  const name = readdirSync(scratch).find((file) => file.endsWith(".tgz"));
  return join(scratch, name);
}

/** Runs `npm install` on the tarball, or on another source of the package. */
export async function install(folder, source) {
  const manifest = join(folder, "package.json");
  if (!existsSync(manifest)) writeFileSync(manifest, '{ "type": "module" }');
  await exec(folder, "npm", ["install", "--include=dev", source ?? (await tarball())]);
  return folder;
}

/** A copy of one of examples/, with the package installed. */
export function example(name) {
  const folder = emptyFolder();
  const filter = (path) => !path.endsWith("node_modules");
  cpSync(join(ROOT, "examples", name), folder, { recursive: true, filter });
  return install(folder);
}

/** For hosts with no bundler, which take the one file. */
export function copyScript(folder, to = ".") {
  const script = join(folder, "node_modules/sudoku-stepper/dist/sudoku-stepper.js");
  cpSync(script, join(folder, to, "sudoku-stepper.js"));
}
