// The only importer of the generated glue.
import * as glue from "../../build/glue.js";
import packed from "#wasm";
import { failure } from "../errors.js";
import { unpack } from "./unpack.js";

/** @type {Promise<void> | undefined} */
let loading;
let loaded = false;

/**
 * Loads the solver. It needs no network, and calling it again does nothing.
 * @returns {Promise<void>}
 */
export function init() {
  loading ??= load().catch((cause) => {
    loading = undefined;
    const message =
      "The solver could not start. If this page has a Content-Security-Policy, " +
      "add 'wasm-unsafe-eval' to its script-src. Otherwise the browser lacks WebAssembly or is too old.";
    throw Object.assign(failure("init", message), { cause });
  });
  return loading;
}

async function load() {
  // The wasm is compressed before it is inlined, since base64 compresses badly afterwards.
  const bytes = Uint8Array.from(atob(packed), (char) => char.charCodeAt(0));
  const module = await WebAssembly.compile(unpack(bytes));
  await glue.default({ module_or_path: module });
  loaded = true;
}

/** @throws Unless `init` has finished. */
export function assertLoaded() {
  if (!loaded) throw failure("init", "The solver is not loaded yet. Call `await init()` first.");
}

export { glue };

/**
 * Owns an object in wasm memory, and turns use after `free()` into a clear error.
 * @template {{ free(): void }} T
 */
export class Handle {
  /** @type {T | null} */
  #target;

  /** @param {T} target */
  constructor(target) {
    this.#target = target;
  }

  get target() {
    if (!this.#target) throw failure("freed", "This object was used after free().");
    return this.#target;
  }

  free() {
    this.#target?.free();
    this.#target = null;
  }
}
