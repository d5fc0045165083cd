// The only importer of the generated glue. A smaller build lacks some of its functions.
import packed from "#wasm";
import * as generated from "#glue";
import { failure } from "../errors.js";

/** @type {typeof import("../../build/engine/glue.js")} */
export const glue = generated;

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
  const bytes = new Uint8Array(packed.length);
  for (let at = 0; at < packed.length; at++) bytes[at] = packed.charCodeAt(at);
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  // What a bundler would do with the glue, were the wasm a file.
  const { exports } = await WebAssembly.instantiate(module, {
    "./glue_bg.js": /** @type {{}} */ (generated),
  });
  generated.__wbg_set_wasm(exports);
  /** @type {Function} */ (exports.__wbindgen_start)();
  loaded = true;
}

export const isLoaded = () => loaded;

/** @throws Unless `init` has finished. */
export function assertLoaded() {
  if (!loaded) throw failure("init", "The solver is not loaded yet. Call `await init()` first.");
}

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
