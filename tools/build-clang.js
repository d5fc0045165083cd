// Writes dist/clang: the compiler, its precompiled headers, and the code that drives it.
import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Toolchain } from "../www/runner/cpp/clang.js";
import { BUILD } from "./build-wasm.js";
import { DIST, bundle } from "./bundle.js";
import { addComponent } from "./notices.js";
import { CACHE, ROOT } from "./shell.js";

const PACKAGE = join(ROOT, "node_modules", "@yowasp", "clang");
const PACKAGE_FILES = [
  "bundle.js",
  "llvm-resources.tar",
  ...["", 2, 3, 4].map((number) => `llvm.core${number}.wasm`),
];

/** @param {string} name */
const readOwn = (name) => readFileSync(join(ROOT, "www", "runner", "cpp", name), "utf8");

/**
 * Each file is gzipped, since some hosts refuse one of over 25 MB. It isn't named .gz, since some hosts
 * would then have the browser unpack it, and its hash would not match.
 * @returns {Promise<{ paths: string[], inputs: string[] }>} The files, and the sources that went into the script.
 */
export async function buildClang() {
  const folder = join(DIST, "clang");
  for (const path of [folder, CACHE]) mkdirSync(path, { recursive: true });
  const { version } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));
  /** @type {(name: string, key: string, make: () => Promise<Uint8Array> | Uint8Array) => Promise<string>} */
  async function pack(name, key, make) {
    const cached = join(
      CACHE,
      `${name}-${createHash("sha256")
        .update(version + key)
        .digest("hex")
        .slice(0, 12)}`,
    );
    if (!existsSync(cached)) {
      writeFileSync(`${cached}.part`, gzipSync(await make(), { level: 9 }));
      renameSync(`${cached}.part`, cached);
    }
    copyFileSync(cached, join(folder, `${name}.bin`));
    return join(folder, `${name}.bin`);
  }
  const paths = [];
  for (const name of PACKAGE_FILES)
    paths.push(await pack(name, "", () => readFileSync(join(PACKAGE, "gen", name))));
  const headers = { hooks: readOwn("hooks.h"), library: readOwn("library.h") };
  const precompile = async () => new Toolchain(await import("@yowasp/clang"), headers).precompile();
  paths.push(
    await pack("hooks.pch", headers.hooks + headers.library + readOwn("clang.js"), precompile),
  );

  const script = join(BUILD, "runner", "cpp", "runtime.js");
  const inputs = await bundle("runner/cpp/runtime.js", script, { format: "esm" });
  writeFileSync(join(folder, "runtime.js.bin"), gzipSync(readFileSync(script)));
  addComponent({
    name: "Clang, LLD and libc++, in clang/",
    licence: "Apache-2.0 WITH LLVM-exception",
    text: `They are copied from @yowasp/clang ${version}, gzipped and otherwise unchanged: https://llvm.org/LICENSE.txt
Its JavaScript is under the ISC licence, and wasi-libc under the Apache 2.0 and MIT licences: https://github.com/YoWASP/clang`,
  });
  return { paths: [...paths, join(folder, "runtime.js.bin")], inputs };
}
