// Writes the playground, the embed page, the tutorials and the translations.
// The element's script must be in dist/ already.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { LOCALES } from "../www/locales/index.js";
import { publish } from "./build-scripts.js";
import { DIST } from "./bundle.js";
import { addNotice } from "./notices.js";
import { ROOT } from "./shell.js";

const PAGES = [
  "www/playground/index.html",
  "www/embed/embed.html",
  "examples/tutorials/guide.html",
  "examples/tutorials/blog.html",
];

export async function buildPages() {
  await publish("playground/main.js", "playground.js", { format: "iife" });
  await publish("playground/work/reader-worker.js", "playground-reader.js", { format: "iife" });
  await publish("playground/styles/index.css", "playground.css");
  await publish("embed/main.js", "embed.js", { format: "iife" });
  await publish("embed/embed.css", "embed.css");
  for (const tag of LOCALES)
    await publish(`locales/${tag}/index.js`, `locales/${tag}.js`, { format: "iife" });
  for (const page of PAGES) {
    copyFileSync(join(ROOT, page), join(DIST, basename(page)));
    addNotice(join(DIST, basename(page)));
  }
  wrapAsText("playground-reader.js", "playground-reader.js");
  wrapAsText("sudoku-stepper.js", "playground-element.js");
}

/**
 * Writes a script that hands over the text of another, notice and all, for the playground's `loadSource`.
 * @param {string} from
 * @param {string} to
 */
function wrapAsText(from, to) {
  const text = readFileSync(join(DIST, from), "utf8");
  writeFileSync(join(DIST, to), `document.currentScript.source=${JSON.stringify(text)};\n`);
}
