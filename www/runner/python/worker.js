import { serve } from "../serve.js";
import { PYODIDE_OPTIONS, pythonRuntime } from "./runtime.js";

/** Pyodide asks for its wasm by address. No request leaves the sandbox: the page has sent the bytes. */
const NOWHERE = "https://pyodide.invalid/";

/** @param {Record<string, ArrayBuffer>} files */
async function startPyodide(files) {
  /** @param {string} name */
  const textOf = (name) => new TextDecoder().decode(files[name]);
  /** @param {string} name Not as a blob, which WebKit takes to be of another origin. */
  const load = (name) => import(`data:text/javascript,${encodeURIComponent(textOf(name))}`);
  const realFetch = fetch;
  globalThis.fetch = async (address) =>
    new Response(files[String(address).slice(NOWHERE.length)], {
      headers: { "content-type": "application/wasm" },
    });
  const { loadPyodide } = await load("pyodide.mjs");
  const pyodide = await loadPyodide({
    ...PYODIDE_OPTIONS,
    indexURL: NOWHERE,
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    lockFileContents: textOf("pyodide-lock.json"),
  });
  globalThis.fetch = realFetch;
  return pyodide;
}

serve(pythonRuntime(startPyodide));
