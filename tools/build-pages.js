// Writes the playground and the embed page. The element's script must be in dist/ already.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, bundle } from "./bundle.js";
import { ROOT } from "./shell.js";

export async function buildPages() {
  await Promise.all([
    bundle("playground/main.js", "playground.js", { format: "iife" }),
    bundle("playground/work/reader-worker.js", "playground-reader.js", { format: "iife" }),
    bundle("playground/styles/index.css", "playground.css", {}),
    bundle("embed/main.js", "embed.js", { format: "iife" }),
    bundle("embed/embed.css", "embed.css", {}),
  ]);
  copyFileSync(join(ROOT, "www/playground/index.html"), join(DIST, "index.html"));
  copyFileSync(join(ROOT, "www/embed/embed.html"), join(DIST, "embed.html"));
  wrapAsText("playground-reader.js", "playground-reader.js");
  wrapAsText("sudoku-stepper.js", "playground-element.js");
}

/**
 * Writes a script that hands over the text of another, for the playground's `loadSource`.
 * @param {string} from
 * @param {string} to
 */
function wrapAsText(from, to) {
  const text = readFileSync(join(DIST, from), "utf8");
  writeFileSync(join(DIST, to), `document.currentScript.source=${JSON.stringify(text)};\n`);
}
