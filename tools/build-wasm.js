// Compiles the crate to build/, once for each build: the glue, and the wasm as a module of text.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { CACHE, ROOT, filesIn, outputOf, run } from "./shell.js";
import { WASM_TARGET, rustEnv } from "./toolchain.js";

export const BUILD = join(ROOT, "build");

/** Each build's Cargo feature. `imports` in package.json picks a build by the same name. */
export const WASM_BUILDS = { core: "wasm-core", engine: "wasm", code: "wasm-code" };

export async function buildWasm() {
  const env = rustEnv();
  // Cargo relinks whenever the feature changes, so a hash of the sources skips a build with no change.
  const stampFile = join(BUILD, "wasm.stamp");
  const stamp = stampOf(env);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  for (const [name, feature] of Object.entries(WASM_BUILDS)) {
    const folder = join(BUILD, name);
    bind(compile(feature, env), folder, env);
    // Base64 compresses badly, so the wasm is compressed before it is inlined.
    const packed = runTool("squeeze", [], env, await optimize(join(folder, "glue_bg.wasm")));
    // The minifier would inline a bare string in the middle of the code, where it spoils gzip's matches.
    const module = `export default atob("${packed.toString("base64")}");\n`;
    writeFileSync(join(folder, "wasm.js"), module);
  }
  writeFileSync(stampFile, stamp);
}

/** @param {NodeJS.ProcessEnv} env */
function stampOf(env) {
  const hash = createHash("sha256").update(outputOf("rustc", ["-V"], { env }));
  const settings = ["Cargo.toml", "Cargo.lock", "tools/bindgen/Cargo.lock", "tools/build-wasm.js"];
  const sources = ["src", "tools/bindgen/src"].flatMap((folder) => filesIn(join(ROOT, folder)));
  for (const file of [...settings.map((path) => join(ROOT, path)), ...sources])
    hash.update(readFileSync(file));
  return hash.digest("hex");
}

/**
 * @param {string} feature
 * @param {NodeJS.ProcessEnv} env
 */
function compile(feature, env) {
  const target = join(ROOT, "target", "wasm");
  const cargoHome = env.CARGO_HOME ?? join(homedir(), ".cargo");
  const args = ["rustc", "-q", "--locked", "--release", "--lib", "--crate-type=cdylib"];
  run("cargo", [...args, `--features=${feature}`], {
    env: {
      ...env,
      CARGO_BUILD_TARGET: WASM_TARGET,
      CARGO_TARGET_DIR: target,
      // The core gives up some speed for its size.
      ...(feature === WASM_BUILDS.core && { CARGO_PROFILE_RELEASE_OPT_LEVEL: "z" }),
      // Panic messages name source files: keep the builder's folders out of them.
      CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${join(cargoHome, "registry", "src")}=`,
    },
  });
  return join(target, WASM_TARGET, "release", "sudoku_stepper.wasm");
}

/**
 * @param {string} compiled
 * @param {string} folder
 * @param {NodeJS.ProcessEnv} env
 */
function bind(compiled, folder, env) {
  runTool("bindgen", [compiled, folder], env);
  // The types name `Symbol.dispose`, which a user's own settings may lack.
  const types = join(folder, "glue.d.ts");
  writeFileSync(types, `/// <reference lib="esnext.disposable" />\n${readFileSync(types, "utf8")}`);
  const linking = `export * from "./glue.js";\nexport function __wbg_set_wasm(exports: object): void;\n`;
  writeFileSync(join(folder, "glue_bg.d.ts"), linking);
}

/**
 * What one of the programs of tools/bindgen prints.
 * @param {string} name
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 * @param {Uint8Array} [input]
 */
function runTool(name, args, env, input) {
  const cargo = [
    "run",
    "-q",
    "--locked",
    "--manifest-path=tools/bindgen/Cargo.toml",
    `--bin=${name}`,
  ];
  return outputOf("cargo", [...cargo, "--", ...args], {
    env: { ...env, CARGO_TARGET_DIR: join(CACHE, "bindgen") },
    input,
  });
}

/** @param {string} file */
async function optimize(file) {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(readFileSync(file));
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // Rust's stack grows down towards address 0, so the first kilobyte holds nothing.
  binaryen.setLowMemoryUnused(true);
  // A second round finds what the first one uncovers.
  module.optimize();
  module.optimize();
  // Related functions compress better side by side.
  module.runPasses([
    "reorder-functions-by-name",
    "strip-debug",
    "strip-producers",
    "strip-target-features",
  ]);
  const wasm = module.emitBinary();
  module.dispose();
  return wasm;
}
