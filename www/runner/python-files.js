// Fetches Python for the sandbox, which can fetch nothing itself.
import { PYTHON_FILES } from "../../build/runner.js";
import { Trouble } from "./line.js";

/** @type {Map<string, ArrayBuffer>} By address, so that a fresh worker costs no second download. */
const fetched = new Map();

/** @param {string} name */
export const hasPackage = (name) => Object.hasOwn(PYTHON_FILES, name);

/**
 * @param {string} part "python", or a package.
 * @param {URL} folder
 * @param {(share: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function fetchPython(part, folder, onProgress, signal) {
  if (folder.protocol === "file:") throw new Trouble("file");
  const sizes = Object.entries(PYTHON_FILES[part]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  let received = 0;
  /** @param {string} address */
  async function download(address) {
    const response = await fetch(address, { signal });
    if (!response.ok) throw new Error(String(response.status));
    const counter = new TransformStream({
      transform(chunk, stream) {
        onProgress((received += chunk.length) / total);
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  }
  const files = sizes.map(async ([name, size]) => {
    const address = new URL(name, folder).href;
    const bytes = fetched.get(address) ?? (await download(address).catch(() => null));
    signal.throwIfAborted();
    // Some servers answer every address with their front page.
    if (bytes?.byteLength !== size) throw new Trouble("download", address);
    fetched.set(address, bytes);
    return [name, bytes];
  });
  return Object.fromEntries(await Promise.all(files));
}
