// The hosts' own programs, installed in the cache folder on first use.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { aptInstall } from "../../tools/browsers.js";
import { CACHE, ROOT, attempt, run, which } from "../../tools/shell.js";
import { rustEnv } from "../../tools/toolchain.js";

const MDBOOK = "0.5.2";

/** The `bin` folder of a Python environment that holds an example's requirements. */
export function pythonFor(example) {
  const venv = join(CACHE, `venv-${example}`);
  const bin = join(venv, "bin");
  const create = ["-m", "venv", "--clear", venv];
  if (!existsSync(join(bin, "pip")) && !attempt("python3", create)) {
    aptInstall("python3-venv");
    run("python3", create);
  }
  const requirements = join(ROOT, "examples", example, "requirements.txt");
  run(join(bin, "pip"), ["install", "-q", "--disable-pip-version-check", "-r", requirements]);
  return bin;
}

export function mdbook() {
  const prefix = join(CACHE, `mdbook-${MDBOOK}`);
  const program = join(prefix, "bin", "mdbook");
  if (!existsSync(program) && which("micromamba")) {
    attempt("micromamba", ["create", "-yq", "-p", prefix, "-c", "conda-forge", `mdbook=${MDBOOK}`]);
  }
  if (!existsSync(program)) {
    run("cargo", ["install", "--locked", "--root", prefix, `mdbook@${MDBOOK}`], { env: rustEnv() });
  }
  return program;
}
