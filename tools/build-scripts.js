// Writes the element's scripts, their ES module twins, and the engine's.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { minify } from "terser";
import { buildLists } from "./build-lists.js";
import { buildRunner } from "./build-runner.js";
import { DIST, bundle } from "./bundle.js";
import { addNotice } from "./notices.js";

/**
 * In gzipped bytes. A test holds them, so that another Rust or zlib never stops a user's build.
 * @type {Record<string, number>}
 */
export const BUDGETS = { "sudoku-stepper.js": 200_000, "sudoku-stepper-core.js": 70_000 };

/** Has Chromium compile the whole script as it arrives, off the main thread. It must come first. */
const COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

/** Gzip looks only 32 KB back, so files of one kind are put side by side. None of these acts as it loads. */
const KINDS = [
  /^build\/\w+\/wasm/,
  /^build\/listings/,
  /^www\/(features\/.*words|wording|lessons|strategies)/,
  /\.css$/,
  /^node_modules\/(preact|alea)/,
  /^(build\/\w+\/glue|www\/engine)/,
];

/** @type {typeof bundle} */
export async function publish(entry, file, options) {
  const inputs = await bundle(entry, file, options);
  addNotice(join(DIST, file), inputs);
  return inputs;
}

export async function buildScripts() {
  const runtimes = await buildRunner();
  await buildLists();
  await publish("engine.js", "engine.js", { format: "esm" });
  await buildElement("index.js", "engine", "sudoku-stepper.js");
  await buildElement("code.js", "code", "sudoku-stepper-code.js", runtimes);
  await buildElement("core.js", "core", "sudoku-stepper-core.js");
}

/**
 * @param {string} entry Also the name of the ES module.
 * @param {keyof typeof import("./build-wasm.js").WASM_BUILDS} wasm
 * @param {string} script
 * @param {string[]} [carried] The files that went into the texts that it holds.
 */
async function buildElement(entry, wasm, script, carried = []) {
  const inputs = await bundle(entry, entry, { format: "esm", wasm });
  addNotice(join(DIST, entry), [...inputs, ...carried]);
  const path = join(DIST, script);
  await bundle(entry, script, {
    format: "iife",
    wasm,
    first: KINDS.flatMap((kind) => inputs.filter((file) => kind.test(file))),
    define: { "import.meta.url": '""' },
  });
  // Only ASCII, so that it works in a page of any encoding.
  const options = { compress: { passes: 2 }, format: { ascii_only: true } };
  const { code = "" } = await minify(readFileSync(path, "utf8"), { ecma: 2020, ...options });
  writeFileSync(path, code);
  addNotice(path, [...inputs, ...carried]);
  writeFileSync(path, COMPILE_HINT + readFileSync(path, "utf8"));

  const bytes = gzipSync(readFileSync(path)).length;
  const allowed = script in BUDGETS ? `, of ${BUDGETS[script] / 1000} KB` : "";
  console.error(`dist/${script} is ${(bytes / 1000).toFixed(1)} KB gzipped${allowed}.`);
}
