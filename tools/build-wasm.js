// Compiles the crate to build/: the glue, the whole wasm, and a smaller one for the element.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { compress } from "lzma1";
import { unpack } from "../www/engine/unpack.js";
import { CACHE, ROOT, run } from "./shell.js";
import { WASM_TARGET, rustEnv } from "./toolchain.js";

export const BUILD = join(ROOT, "build");

/** Exports that the element never calls. Without them, the optimizer drops the code behind them. */
const NOT_IN_ELEMENT =
  /^(decode|parseAll|readAll|writeOne|rotateOne|mirrorOne|solveOne)$|prover_|generator_/;

/** A panic has nowhere to print in wasm, so these may as well trap without composing a message. */
const PANICS = /^core\S*::(panicking::panic|(slice::index|option|result)::\w+_fail)/;

export async function buildWasm() {
  const env = rustEnv();
  const target = join(ROOT, "target", "wasm");
  const cargoHome = env.CARGO_HOME ?? join(homedir(), ".cargo");
  run(
    "cargo",
    ["rustc", "-q", "--locked", "--release", "--lib", "--crate-type=cdylib", "--features=wasm"],
    {
      env: {
        ...env,
        CARGO_BUILD_TARGET: WASM_TARGET,
        CARGO_TARGET_DIR: target,
        // Panic messages name source files: keep the builder's folders out of them.
        CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${join(cargoHome, "registry", "src")}=`,
      },
    },
  );

  const compiled = join(target, WASM_TARGET, "release", "sudoku_stepper.wasm");
  const stampFile = join(BUILD, "wasm.stamp");
  const stamp = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)))
    .digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  const bindgen = ["run", "-q", "--locked", "--manifest-path=tools/bindgen/Cargo.toml"];
  run("cargo", [...bindgen, "--", compiled, BUILD], {
    env: { ...env, CARGO_TARGET_DIR: join(CACHE, "bindgen") },
  });
  // The types name `Symbol.dispose`, which a user's own settings may lack.
  const types = join(BUILD, "glue.d.ts");
  writeFileSync(types, `/// <reference lib="esnext.disposable" />\n${readFileSync(types, "utf8")}`);
  await optimize("engine.wasm.lzma", () => true);
  await optimize("element.wasm.lzma", (name) => !NOT_IN_ELEMENT.test(name));
  writeFileSync(stampFile, stamp);
}

/**
 * @param {string} file
 * @param {(name: string) => boolean} keepsExport
 */
async function optimize(file, keepsExport) {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(readFileSync(join(BUILD, "glue_bg.wasm")));
  const names = Array.from(
    { length: module.getNumExports() },
    (_, at) => binaryen.getExportInfo(module.getExportByIndex(at)).name,
  );
  for (const name of names) if (!keepsExport(name)) module.removeExport(name);
  for (let at = 0; at < module.getNumFunctions(); at++) {
    const reference = module.getFunctionByIndex(at);
    if (PANICS.test(binaryen.getFunctionInfo(reference).name)) {
      // @ts-expect-error: binaryen's types leave this class out.
      binaryen.Function.setBody(reference, module.unreachable());
    }
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // A second round finds what the first one uncovers.
  module.optimize();
  module.optimize();
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  const wasm = module.emitBinary();
  const packed = compress(wasm, 9);
  if (Buffer.compare(unpack(packed), wasm))
    throw new Error(`${file} does not unpack to its source.`);
  writeFileSync(join(BUILD, file), packed);
  module.dispose();
}
