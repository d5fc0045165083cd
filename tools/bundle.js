import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { BUILD } from "./build-wasm.js";
import { ROOT } from "./shell.js";

export const DIST = join(ROOT, "dist");

// The oldest browsers with constructed style sheets.
const TARGET = ["chrome111", "firefox115", "safari16.4"];

/**
 * Bundles one entry of www/ into one file of dist/. An imported style sheet becomes its text.
 * @param {string} entry
 * @param {string} file
 * @param {{ wasm?: "engine" | "element" } & import("esbuild").BuildOptions} options
 */
export async function bundle(entry, file, { wasm = "engine", ...options }) {
  /** @type {import("esbuild").Plugin} */
  const inline = {
    name: "inline",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^#wasm$/ }, () => ({ path: join(BUILD, `${wasm}.wasm.lzma`) }));
      // Indentation in a view's template means nothing to HTML, but a minifier must keep it.
      onLoad({ filter: /www[\\/]views[\\/].*\.js$/ }, ({ path }) => ({
        contents: readFileSync(path, "utf8").replace(/\n +/g, "\n"),
      }));
      if (file.endsWith(".css")) return;
      onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const css = await transform(readFileSync(path), {
          loader: "css",
          minify: true,
          target: TARGET,
        });
        return { contents: css.code.trim(), loader: "text" };
      });
    },
  };
  await build({
    entryPoints: [join(ROOT, "www", entry)],
    outfile: join(DIST, file),
    bundle: true,
    minify: true,
    target: TARGET,
    plugins: [inline],
    loader: { ".lzma": "base64" },
    // The "node" build of lit-html works with and without a DOM.
    platform: "neutral",
    conditions: ["node"],
    mainFields: ["module", "main"],
    logLevel: "warning",
    ...options,
  });
}
