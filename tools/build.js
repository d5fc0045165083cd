// Writes dist/.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { minify } from "terser";
import { buildPages } from "./build-pages.js";
import { buildTypes } from "./build-types.js";
import { buildWasm } from "./build-wasm.js";
import { DIST, bundle } from "./bundle.js";
import { buildListings } from "./listings.js";

/** For the one file that a page embeds, gzipped. */
const BUDGET_BYTES = 100_000;

async function buildEmbedScript() {
  const file = join(DIST, "sudoku-stepper.js");
  await bundle("index.js", "sudoku-stepper.js", { format: "iife", wasm: "element" });
  // Only ASCII, so that it works in a page of any encoding.
  const options = {
    ecma: /** @type {const} */ (2020),
    compress: { passes: 2 },
    format: { ascii_only: true },
  };
  const { code = "" } = await minify(readFileSync(file, "utf8"), options);
  writeFileSync(file, code);

  const bytes = gzipSync(code).length;
  console.error(
    `dist/sudoku-stepper.js is ${(bytes / 1000).toFixed(1)} KB gzipped, of ${BUDGET_BYTES / 1000} KB.`,
  );
  if (bytes > BUDGET_BYTES) throw new Error("The embed script is over its size budget.");
}

// npm 10 runs `prepare` even for `npm pack --ignore-scripts`, which tests call while dist/ is in use.
if (process.env.npm_command === "pack" && process.env.npm_config_ignore_scripts) process.exit();

await buildWasm();
await buildListings();
rmSync(join(DIST, "types"), { recursive: true, force: true });
await bundle("engine.js", "engine.js", { format: "esm" });
await bundle("index.js", "index.js", { format: "esm", wasm: "element" });
await buildEmbedScript();
await buildPages();
await buildTypes();
