// Writes what runs a reader's own code: the workers as text, the sandbox's page, and the runtimes' folders.
import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { CATALOGUE } from "../www/runner/catalogue.js";
import { aptInstall } from "./browsers.js";
import { buildClang } from "./build-clang.js";
import { BUILD } from "./build-wasm.js";
import { DIST, bundle } from "./bundle.js";
import { addComponent, addNotice } from "./notices.js";
import { CACHE, ROOT, attempt } from "./shell.js";

const PYODIDE = join(ROOT, "node_modules", "pyodide");
const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];
/** The first that NumPy's makers built for this Pyodide. */
const NUMPY = {
  version: "2.6.0rc1",
  platform: "pyemscripten_2026_0_wasm32",
  sha256: "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
};

/** Nothing may be loaded but the worker's own text, and nothing asked for but bytes in memory. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; connect-src blob:";

/** @returns {Promise<string[]>} The files that went into the workers. */
export async function buildRunner() {
  const inputs = [];
  /** @type {Record<string, string>} */
  const texts = {};
  const runner = join(ROOT, "www", "runner");
  const languages = readdirSync(runner).filter((name) =>
    existsSync(join(runner, name, "worker.js")),
  );
  for (const name of [...languages.map((language) => `${language}/worker`), "frame"]) {
    const file = join(BUILD, "runner", `${name}.js`);
    inputs.push(...(await bundle(`runner/${name}.js`, file, { format: "iife" })));
    texts[name] = readFileSync(file, "utf8");
  }
  const page = `<!doctype html><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}"><title>Sandbox</title><script>${texts.frame}</script>\n`;
  mkdirSync(DIST, { recursive: true });
  writeFileSync(join(DIST, "sandbox.html"), page);
  addNotice(join(DIST, "sandbox.html"));

  const workers = Object.fromEntries(languages.map((name) => [name, texts[`${name}/worker`]]));
  const clang = await buildClang();
  const files = { ...copyPython(), clang: describeAll(clang.paths) };
  writeExamples(runner);
  const adapters = Object.entries(CATALOGUE).map(
    ([name, { folder }]) => `export { ${name} } from "../www/runner/${folder}/adapter.js";\n`,
  );
  writeFileSync(
    join(BUILD, "adapters.js"),
    `// Written by tools/build-runner.js.\n${adapters.join("")}`,
  );
  writeFileSync(
    join(BUILD, "runner.js"),
    `// Written by tools/build-runner.js.
export const SANDBOX_PAGE = ${JSON.stringify(page)};
/** @type {Record<string, string>} */
export const WORKERS = ${JSON.stringify(workers)};
/** @type {Record<string, Record<string, { size: number, sha256: string }>>} The files of each runtime and package. */
export const RUNTIME_FILES = ${JSON.stringify(files)};
`,
  );
  return [...inputs, ...clang.inputs];
}

/** @param {Buffer} bytes */
const describe = (bytes) => ({
  size: bytes.length,
  sha256: createHash("sha256").update(bytes).digest("base64"),
});

/** @param {string[]} paths */
const describeAll = (paths) =>
  Object.fromEntries(paths.map((path) => [basename(path), describe(readFileSync(path))]));

function copyPython() {
  const folder = join(DIST, "python");
  mkdirSync(folder, { recursive: true });
  /** @param {string[]} paths */
  function copy(paths) {
    for (const path of paths) copyFileSync(path, join(folder, basename(path)));
    return describeAll(paths);
  }
  const { version, license, repository } = JSON.parse(
    readFileSync(join(PYODIDE, "package.json"), "utf8"),
  );
  addComponent({
    name: "Pyodide, in python/",
    licence: license,
    text: `Pyodide ${version} is copied unchanged, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at ${repository.url.replace("git+", "")}
It holds CPython, under the Python Software Foundation License: https://docs.python.org/3/license.html`,
  });
  const python = copy(PYODIDE_FILES.map((name) => join(PYODIDE, name)));
  const wheel = fetchNumpy();
  if (!wheel) {
    console.error(
      "NumPy could not be fetched with pip, so programs that import it will be refused.",
    );
    return { python };
  }
  const text = `NumPy ${NUMPY.version} is copied unchanged. Its licences are in the wheel, under licenses/.`;
  addComponent({ name: "NumPy, in python/", licence: "BSD-3-Clause", text });
  return { python, numpy: copy([wheel]) };
}

function fetchNumpy() {
  const { version, platform, sha256 } = NUMPY;
  const wheel = join(CACHE, `numpy-${version}-cp314-cp314-${platform}.whl`);
  if (!existsSync(wheel)) {
    const pip = (/** @type {string[]} */ ...args) => attempt("python3", ["-m", "pip", ...args]);
    if (!pip("--version")) aptInstall("python3-pip");
    const target = [`--platform=${platform}`, "--python-version=3.14", "--only-binary=:all:"];
    if (!pip("download", "-q", "--no-deps", `--dest=${CACHE}`, ...target, `numpy==${version}`))
      return null;
  }
  if (createHash("sha256").update(readFileSync(wheel)).digest("hex") === sha256) return wheel;
  throw new Error(`${wheel} is not the file that NumPy published. Delete it, and build again.`);
}

/** @param {string} runner The folder that holds each language's. */
function writeExamples(runner) {
  const examples = Object.entries(CATALOGUE).flatMap(([name, { folder }]) => {
    const file = join(runner, folder, `${name}.example`);
    return existsSync(file) ? [[name, readFileSync(file, "utf8")]] : [];
  });
  writeFileSync(
    join(BUILD, "examples.js"),
    `// Written by tools/build-runner.js.
/** @type {Record<string, string | undefined>} */
export const EXAMPLES = ${JSON.stringify(Object.fromEntries(examples))};
`,
  );
}
