// Finds or installs a Rust toolchain that can build for wasm.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { CACHE, attempt, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

// The standard library must match its compiler exactly, and conda-forge has this pair.
const CONDA_RUST = "1.96.0";
const CONDA_PREFIX = join(CACHE, `rust-${CONDA_RUST}`);

/** @param {NodeJS.ProcessEnv} env */
function hasTarget(env) {
  const args = ["--print", "target-libdir", "--target", WASM_TARGET];
  const { status, stdout } = spawnSync("rustc", args, { env, encoding: "utf8" });
  return status === 0 && existsSync(stdout.trim());
}

/**
 * The environment in which `cargo` can build for wasm.
 * @returns {NodeJS.ProcessEnv}
 */
export function rustEnv() {
  const own = process.env;
  const conda = { ...own, PATH: join(CONDA_PREFIX, "bin") + delimiter + own.PATH };
  if (hasTarget(own)) return own;
  if (hasTarget(conda)) return conda;

  if (which("rustup")) attempt("rustup", ["target", "add", WASM_TARGET], { timeout: 300_000 });
  if (hasTarget(own)) return own;

  if (which("micromamba")) {
    console.error(`Installing Rust ${CONDA_RUST} with the wasm target in ${CONDA_PREFIX}`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    attempt("micromamba", ["create", "-yq", "-p", CONDA_PREFIX, "-c", "conda-forge", ...packages]);
  }
  if (hasTarget(conda)) return conda;

  throw new Error(
    `Rust with the ${WASM_TARGET} target is needed. Install rustup (https://rustup.rs) and run ` +
      `"rustup target add ${WASM_TARGET}", or install micromamba and run this again.`,
  );
}
