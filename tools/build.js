// Writes dist/.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildWasm } from "./build-wasm.js";
import { DIST, bundle } from "./bundle.js";
import { buildListings } from "./listings.js";

/** For the one file that a page embeds, gzipped. */
const BUDGET_BYTES = 100_000;

await buildWasm();
await buildListings();
await bundle("engine.js", "engine.js", { format: "esm" });
await bundle("index.js", "index.js", { format: "esm", wasm: "element" });
await bundle("index.js", "sudoku-stepper.js", { format: "iife", wasm: "element" });

const bytes = gzipSync(readFileSync(join(DIST, "sudoku-stepper.js"))).length;
console.error(
  `dist/sudoku-stepper.js is ${bytes / 1000} KB gzipped, of ${BUDGET_BYTES / 1000} KB.`,
);
if (bytes > BUDGET_BYTES) throw new Error("The embed script is over its size budget.");
