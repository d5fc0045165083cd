// The hosts' own programs, installed in the cache folder on first use.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pythonWith } from "../../tools/python.js";
import { CACHE, ROOT, attempt, run, which } from "../../tools/shell.js";
import { rustEnv } from "../../tools/toolchain.js";

const MDBOOK = "0.5.2";

/** The `bin` folder of a Python environment that holds an example's requirements. */
export const pythonFor = (example) =>
  pythonWith(example, join(ROOT, "examples", example, "requirements.txt"));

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
