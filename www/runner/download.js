// Fetches a runtime's files for the sandbox, which can fetch nothing itself.
import { Trouble } from "./connection.js";

/** @typedef {{ size: number, sha256: string }} Expected The hash is in base64. */

/** A download that brings no byte for this long has stalled. */
const STALL_MS = 20_000;
const STORE = "sudoku-stepper-runtimes";

/** @type {Map<string, ArrayBuffer>} By address, so that a fresh worker costs no second download. */
const fetched = new Map();
/** @type {Set<string>} Addresses that failed. The browser's cache may hold the bad copy. */
const suspect = new Set();

/**
 * @param {Record<string, Expected>} files By name.
 * @param {import("./languages.js").Download} download
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function downloadAll(files, { folder, signal, onProgress }) {
  if (folder().protocol === "file:") throw new Trouble("file");
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  const ended = new AbortController();
  const end = () => ended.abort();
  let [received, timer] = [0, setTimeout(end, STALL_MS)];
  /** @param {number} count */
  function onBytes(count) {
    if (ended.signal.aborted) return;
    clearTimeout(timer);
    timer = setTimeout(end, STALL_MS);
    onProgress((received += count), total);
  }
  const all = Object.entries(files).map(async ([name, expected]) => {
    const address = new URL(name, folder()).href;
    const bytes =
      fetched.get(address) ??
      (await download(address, expected, ended.signal, onBytes).catch(() => null));
    signal.throwIfAborted();
    if (!bytes) throw new Trouble(ended.signal.aborted ? "stalled" : "download", address);
    fetched.set(address, bytes);
    return [name, bytes];
  });
  signal.addEventListener("abort", end);
  try {
    return Object.fromEntries(await Promise.all(all));
  } finally {
    // Once one file has failed, the others must not go on reporting progress.
    end();
    clearTimeout(timer);
    signal.removeEventListener("abort", end);
  }
}

/**
 * @param {string} address
 * @param {Expected} expected
 * @param {AbortSignal} signal
 * @param {(count: number) => void} onBytes
 * @returns {Promise<ArrayBuffer | null>} Null if it is another file: some servers answer every address with their front page.
 */
async function download(address, { size, sha256 }, signal, onBytes) {
  // The browser's own cache may drop a file as large as a compiler. A private window may have no other.
  const store = await globalThis.caches?.open(STORE).catch(() => undefined);
  const kept = await store?.match(address);
  const response =
    kept?.headers.get("etag") === sha256
      ? kept
      : await fetch(address, { signal, cache: suspect.has(address) ? "reload" : "default" });
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  // A page that is not served securely is given no way to hash.
  const hash = await crypto.subtle?.digest("SHA-256", bytes);
  const isRight = hash
    ? btoa(String.fromCharCode(...new Uint8Array(hash))) === sha256
    : bytes.byteLength === size;
  if (!isRight) suspect.add(address);
  if (!isRight) await store?.delete(address);
  else if (response !== kept)
    await store?.put(address, new Response(bytes, { headers: { etag: sha256 } })).catch(() => {});
  return isRight ? bytes : null;
}
