// The user's work, in localStorage. Each document has a key of its own, and is read afresh before
// every change, so that no tab writes back what another has since changed.
import { readDocument, writeDocument } from "../formats/documents.js";
import { readSavedV1 } from "../formats/saved-v1.js";
import { messageOf } from "../message.js";
import { toLanguage } from "../settings.js";

/** @import { Document, Documents } from "../formats/documents.js" */

const DOCUMENT = "sudoku-stepper.document.";
const LANGUAGE = "sudoku-stepper.language";
/** Where version 1 kept its state, and where it set aside what it could not read. */
const VERSION_1 = ["sudoku-stepper", "sudoku-stepper.unread"];

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export class Shelf {
  #storage;
  /** @type {Map<string, string>} What the browser has refused to store. It lasts until the tab closes. */
  #unstored = new Map();
  /** @type {Map<string, { json: string, document?: Document, reason?: string }>} */
  #parsed = new Map();

  /** @param {Storage | null} storage Null where it is switched off. */
  constructor(storage) {
    this.#storage = storage;
  }

  /** Whether some work would not survive a reload. */
  get hasUnstored() {
    return this.#unstored.size > 0;
  }

  /**
   * The latest first.
   * @template {keyof Documents} Kind
   * @param {Kind} kind
   */
  list(kind) {
    const all = this.#keys.flatMap((key) => this.get(kind, key.slice(DOCUMENT.length)) ?? []);
    return all.sort((one, other) => other.updated - one.updated);
  }

  /**
   * @template {keyof Documents} Kind
   * @param {Kind} kind
   * @param {string} id
   */
  get(kind, id) {
    const { document } = this.#parse(DOCUMENT + id) ?? {};
    return document?.kind === kind ? /** @type {Documents[Kind]} */ (document) : undefined;
  }

  /**
   * @param {Document} document
   * @returns {string} Its id, which is new if it had none.
   */
  put(document) {
    const id = document.id || newId();
    const json = writeDocument(document);
    this.#parsed.set(DOCUMENT + id, { json, document: { ...document, id } });
    this.#write(DOCUMENT + id, json);
    return id;
  }

  /**
   * @param {string} id
   * @returns {() => void} Puts it back.
   */
  remove(id) {
    return this.removeKey(DOCUMENT + id);
  }

  /**
   * @param {string} key
   * @returns {() => void} Puts it back.
   */
  removeKey(key) {
    const text = this.#read(key);
    this.#unstored.delete(key);
    this.#storage?.removeItem(key);
    this.#flush();
    return () => text !== null && this.#write(key, text);
  }

  /** Of every listing. Empty until the user picks one. */
  get language() {
    try {
      return toLanguage(this.#read(LANGUAGE));
    } catch {
      return "";
    }
  }

  set language(language) {
    this.#write(LANGUAGE, language);
  }

  /** What is stored and can't be opened. It is never written over. */
  get unreadable() {
    return [...VERSION_1, ...this.#keys].flatMap((key) => {
      const { json = "", reason } = this.#parse(key) ?? {};
      return reason ? { key, json, reason } : [];
    });
  }

  /** Takes version 1's state onto the shelf. That stays where it is until the shelf holds all of it. */
  migrate() {
    for (const key of VERSION_1) {
      const { json, reason } = this.#parse(key) ?? {};
      if (!json || reason) continue;
      // The same state gets the same ids, however many tabs find it.
      const { documents, language } = readSavedV1(json, `v1-${checksum(json)}`);
      for (const one of documents) if (!this.get(one.kind, one.id)) this.put(one);
      if (language && !this.language) this.language = language;
      if (!this.hasUnstored) this.#storage?.removeItem(key);
    }
  }

  get #keys() {
    const stored = Array.from(
      { length: this.#storage?.length ?? 0 },
      (_, at) => this.#storage?.key(at) ?? "",
    );
    return [...new Set([...stored, ...this.#unstored.keys()])].filter((key) =>
      key.startsWith(DOCUMENT),
    );
  }

  /** @param {string} key */
  #read(key) {
    return this.#unstored.get(key) ?? this.#storage?.getItem(key) ?? null;
  }

  /** @param {string} key */
  #parse(key) {
    const json = this.#read(key);
    if (json === null) return;
    if (this.#parsed.get(key)?.json !== json) {
      try {
        const isDocument = key.startsWith(DOCUMENT);
        if (!isDocument) readSavedV1(json, "");
        const document = isDocument ? readDocument(key.slice(DOCUMENT.length), json) : undefined;
        this.#parsed.set(key, { json, document });
      } catch (error) {
        this.#parsed.set(key, { json, reason: messageOf(error) });
      }
    }
    return this.#parsed.get(key);
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #write(key, text) {
    this.#unstored.set(key, text);
    this.#flush();
  }

  #flush() {
    for (const [key, text] of this.#storage ? this.#unstored : []) {
      try {
        this.#storage?.setItem(key, text);
        this.#unstored.delete(key);
      } catch {
        // The storage is full. It is tried again at the next change.
      }
    }
  }
}

/** @param {string} text */
function checksum(text) {
  const mix = (/** @type {number} */ sum, /** @type {string} */ char) =>
    (sum * 31 + char.charCodeAt(0)) % 2 ** 47;
  return [...text].reduce(mix, 0).toString(36);
}
