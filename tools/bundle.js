import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build, transform } from "esbuild";
import { ROOT } from "./shell.js";

export const DIST = join(ROOT, "dist");

/** @type {{ browserslist: string[] }} */
const { browserslist } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const TARGET = browserslist.map((browser) => browser.replace(" ", ""));

/** @type {import("esbuild").Plugin} */
const CSS_AS_TEXT = {
  name: "css-as-text",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { loader: /** @type {const} */ ("css"), minify: true, target: TARGET };
      const { code } = await transform(readFileSync(path), options);
      return { contents: `export default ${JSON.stringify(code.trim())}`, loader: "js" };
    });
  },
};

/**
 * Bundles one entry of www/ into one file of dist/. A style sheet that a script imports becomes its text.
 * @param {string} entry
 * @param {string} file
 * @param {{ wasm?: keyof typeof import("./build-wasm.js").WASM_BUILDS, first?: string[] } & import("esbuild").BuildOptions} [options]
 *   `first` are files of a bundle with no exports, to be put at its head in this order.
 * @returns {Promise<string[]>} The files that went into it, from the project's root.
 */
export async function bundle(entry, file, { wasm = "engine", first = [], ...options } = {}) {
  const imports = [...first, `www/${entry}`].map((path) => `import "./${path}";`);
  const stdin = { contents: imports.join("\n"), resolveDir: ROOT };
  const { metafile } = await build({
    absWorkingDir: ROOT,
    ...(first.length ? { stdin } : { entryPoints: [join(ROOT, "www", entry)] }),
    outfile: resolve(DIST, file),
    bundle: true,
    minify: true,
    target: TARGET,
    plugins: file.endsWith(".css") ? [] : [CSS_AS_TEXT],
    conditions: [wasm],
    loader: { ".py": "text", ".h": "text", ".java": "text" },
    // The notices are written whole, by notices.js.
    legalComments: "none",
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  // A module that a package switches off for browsers is listed too.
  const isIn = (/** @type {string} */ path) =>
    inputs[path].bytesInOutput > 0 && !path.startsWith("(disabled)");
  return Object.keys(inputs).filter(isIn);
}
