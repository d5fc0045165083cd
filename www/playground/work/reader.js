// Reads text or a file without holding up the page.
import { failure } from "../../errors.js";
import { loadSource } from "../ui/files.js";
import { catalogue } from "./catalogue.js";
import { abortable } from "./job.js";

/** @import { Catalogue, ReadOptions } from "./catalogue.js" */

/** Beyond this many bytes, text is slow to read and slower to lay out in a text box. */
export const LARGE = 100_000;
const LIMIT_MB = 16;

/**
 * @param {string | Blob} source
 * @param {ReadOptions} options
 * @param {AbortSignal} signal
 * @returns {Promise<Catalogue>}
 */
export async function readSource(source, options, signal) {
  const size = typeof source === "string" ? source.length : source.size;
  // The engine would refuse it too, but only after the whole file had been loaded.
  if (size > LIMIT_MB * 2 ** 20)
    throw failure("too-large", `It is over the limit of ${LIMIT_MB} MB.`);
  const input = typeof source === "string" ? source : await source.arrayBuffer();
  const result = size > LARGE ? await inWorker(input, options, signal) : null;
  signal.throwIfAborted();
  return result ?? catalogue(input, options);
}

/**
 * @param {string | ArrayBuffer} input
 * @param {ReadOptions} options
 * @param {AbortSignal} signal
 * @returns {Promise<Catalogue | null>} Null where the page's host forbids workers.
 */
async function inWorker(input, options, signal) {
  const script = new Blob([await loadSource("reader")], { type: "text/javascript" });
  signal.throwIfAborted();
  const address = URL.createObjectURL(script);
  /** @type {Worker | undefined} */
  let started;
  try {
    const worker = (started = new Worker(address));
    const answer = new Promise((resolve, reject) => {
      worker.onerror = () => resolve(null);
      worker.onmessage = ({ data }) =>
        data.result ? resolve(data.result) : reject(new Error(data.failure));
      worker.postMessage({ input, options });
    });
    return await abortable(answer, signal);
  } catch (error) {
    if (started) throw error;
    return null;
  } finally {
    started?.terminate();
    URL.revokeObjectURL(address);
  }
}
