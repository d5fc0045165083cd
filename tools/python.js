// Python environments in the cache folder, and the checks of Python files.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { aptInstall } from "./browsers.js";
import { CACHE, ROOT, attempt, outputOf, run } from "./shell.js";

/** Sample solvers and listings are data. The other files here were written before these checks were. */
const UNCHECKED = [
  /^tests\/code\/(programs|samples)\//,
  /^www\/listings\/source\//,
  /^www\/runner\/python\/(boards|host|instrument|lineage|main|outline|recorder|run|tracer)\.py$/,
  /^tests\/listings\/tracer\.py$/,
  /^examples\/sphinx\/conf\.py$/,
];

/**
 * The `bin` folder of an environment that holds these requirements. It is made on first use.
 * @param {string} name
 * @param {string} requirements The path of their file.
 */
export function pythonWith(name, requirements) {
  const venv = join(CACHE, `venv-${name}`);
  const [bin, stamp] = [join(venv, "bin"), join(venv, "installed.txt")];
  const wanted = readFileSync(requirements, "utf8");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return bin;
  const create = ["-m", "venv", "--clear", venv];
  if (!attempt("python3", create)) {
    aptInstall("python3-venv");
    run("python3", create);
  }
  run(join(bin, "pip"), ["install", "-q", "--disable-pip-version-check", "-r", requirements]);
  writeFileSync(stamp, wanted);
  return bin;
}

/** The project's Python files that are to be checked, from its root. */
export function pythonFiles() {
  const listed = outputOf("git", ["ls-files", "-co", "--exclude-standard", "*.py"]);
  return String(listed)
    .split("\n")
    .filter((file) => file && existsSync(join(ROOT, file)))
    .filter((file) => !UNCHECKED.some((pattern) => pattern.test(file)));
}

/**
 * Ruff for all of these files, and mypy for those that are not tests.
 * @param {string[]} files
 * @returns {string[][]} Each command, as its program and arguments.
 */
export function pythonChecks(files) {
  if (!files.length) return [];
  const bin = pythonWith("checks", join(ROOT, "tools", "requirements.txt"));
  const config = join(ROOT, "pyproject.toml");
  const sources = files.filter((file) => !file.startsWith("tests/"));
  return [
    [join(bin, "ruff"), "check", "--config", config, ...files],
    [join(bin, "ruff"), "format", "--check", "--config", config, ...files],
    ...(sources.length ? [[join(bin, "mypy"), "--config-file", config, ...sources]] : []),
  ];
}
