// Web Storage that keeps in memory whatever the browser refuses, and stores it once there is room.

/**
 * Merely naming `localStorage` throws where the user or a sandbox has switched it off.
 * @param {"localStorage" | "sessionStorage"} name
 * @returns {Storage | null}
 */
export function webStorage(name) {
  try {
    return globalThis[name] ?? null;
  } catch {
    return null;
  }
}

export class Store {
  #storage;
  /** @type {Map<string, { text: string, base: string | null }>} `base` is the stored text that the write was to replace. */
  #pending = new Map();

  /** @param {Storage | null} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  get keys() {
    const storage = this.#storage;
    const stored = Array.from({ length: storage?.length ?? 0 }, (_, at) => storage?.key(at) ?? "");
    return [...new Set([...stored, ...this.unstored])];
  }

  /** The keys whose latest text would not survive a reload. */
  get unstored() {
    return [...this.#pending.keys()];
  }

  /** Those of them that another tab has changed meanwhile. `flush` never writes over such a change. */
  get conflicts() {
    return this.unstored.filter((key) => this.#pending.get(key)?.base !== this.#stored(key));
  }

  /** @param {string} key */
  read(key) {
    return this.#pending.get(key)?.text ?? this.#stored(key);
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  write(key, text) {
    const { base } = this.#pending.get(key) ?? { base: this.#stored(key) };
    this.#pending.set(key, { text, base });
    this.flush();
  }

  /** @param {string} key */
  remove(key) {
    this.discard(key);
    this.#storage?.removeItem(key);
    this.flush();
  }

  /**
   * Gives up an unstored write, and leaves what is stored.
   * @param {string} key
   */
  discard(key) {
    this.#pending.delete(key);
  }

  /** Tries the unstored writes again. */
  flush() {
    if (!this.#storage) return;
    const { conflicts } = this;
    for (const [key, { text }] of this.#pending) {
      if (conflicts.includes(key)) continue;
      try {
        this.#storage.setItem(key, text);
        this.#pending.delete(key);
      } catch {
        // The storage is full, so the text stays pending.
      }
    }
  }

  /** @param {string} key */
  #stored(key) {
    return this.#storage?.getItem(key) ?? null;
  }
}
