// Starts the runtime from the files of clang/. Even its own code is among them, so that a page that never
// runs C or C++ doesn't carry it.
import { serve } from "../serve.js";

/** Clang asks for its files by address. No request leaves the sandbox: the page has sent the bytes. */
const NOWHERE = "https://clang.invalid/";

/**
 * @param {Record<string, ArrayBuffer>} files Each is gzipped.
 * @returns {Promise<import("../protocol.js").Runtime>}
 */
async function start(files) {
  /** @param {string} name */
  const unpacked = (name) =>
    new Response(
      new Response(files[`${name}.bin`]).body?.pipeThrough(new DecompressionStream("gzip")),
      {
        headers: { "content-type": "application/wasm" },
      },
    );
  /** @param {string} name */
  async function load(name) {
    const text = (await unpacked(name).text()).replaceAll("import.meta.url", `"${NOWHERE}"`);
    return import(`data:text/javascript,${encodeURIComponent(text)}`);
  }
  globalThis.fetch = async (address) => unpacked(String(address).slice(NOWHERE.length));
  const [clang, { clangRuntime }] = await Promise.all([load("bundle.js"), load("runtime.js")]);
  return clangRuntime(clang, new Uint8Array(await unpacked("hooks.pch").arrayBuffer()));
}

/** @type {import("../protocol.js").Runtime} */
let runtime;

serve(async (request, send) => {
  if (request.type === "start") runtime = await start(request.files);
  return runtime(request, send);
});
