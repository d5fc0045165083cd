// The user's work, in localStorage. Each document has a key of its own, and is read afresh before
// every change, so that no tab writes back what another has since changed.
import { Store } from "../../storage/store.js";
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
  #store;
  #onFork;
  /** @type {Map<string, { json: string, document?: Document, reason?: string }>} The last that this tab saw of each. */
  #parsed = new Map();

  /**
   * @param {Storage | null} storage Null where it is switched off.
   * @param {(from: string, to: string) => void} [onFork] This tab's version of a document has got a new id.
   */
  constructor(storage, onFork) {
    this.#store = new Store(storage);
    this.#onFork = onFork;
  }

  /** The keys of the work that would not survive a reload. */
  get unstored() {
    return this.#store.unstored;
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
   * The same, for the document that a tab has open. If another tab deletes it, this one goes on
   * with what it last saw, and its next change puts that back on the shelf.
   * @template {keyof Documents} Kind
   * @param {Kind} kind
   * @param {string} id
   */
  getOpen(kind, id) {
    const { document } = this.#parse(DOCUMENT + id) ?? this.#parsed.get(DOCUMENT + id) ?? {};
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
    this.#store.write(DOCUMENT + id, json);
    return this.flush().get(id) ?? id;
  }

  /**
   * Stores what the browser has so far refused. If another tab has changed the same document
   * meanwhile, both versions are kept, and this tab's gets a new id.
   * @returns {Map<string, string>} Each such id, by the old one.
   */
  flush() {
    const forks = new Map();
    for (const key of this.#store.conflicts) {
      const { document } = this.#parse(key) ?? {};
      this.#store.discard(key);
      if (!document) continue;
      const id = newId();
      this.#store.write(DOCUMENT + id, writeDocument(renamed(document, "other version")));
      forks.set(document.id, id);
      this.#onFork?.(document.id, id);
    }
    this.#store.flush();
    return forks;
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
   * @returns {() => void} Puts it back: under another id, if the old one has since been taken.
   */
  removeKey(key) {
    const { json, document } = this.#parse(key) ?? {};
    this.#parsed.delete(key);
    this.#store.remove(key);
    return () => {
      const now = this.#store.read(key);
      if (json === undefined || now === json) return;
      if (now === null) this.#store.write(key, json);
      else if (document) this.put({ ...renamed(document, "restored"), id: "" });
      else this.#store.write(DOCUMENT + newId(), json);
    };
  }

  /** Of every listing. Empty until the user picks one. */
  get language() {
    try {
      return toLanguage(this.#store.read(LANGUAGE));
    } catch {
      return "";
    }
  }

  set language(language) {
    this.#store.write(LANGUAGE, language);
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
      if (!this.unstored.length) this.#store.remove(key);
    }
  }

  get #keys() {
    return this.#store.keys.filter((key) => key.startsWith(DOCUMENT));
  }

  /** @param {string} key */
  #parse(key) {
    const json = this.#store.read(key);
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
}

/** @type {(document: Document, remark: string) => Document} */
const renamed = (document, remark) => ({ ...document, name: `${document.name} (${remark})` });

/** @param {string} text */
function checksum(text) {
  const mix = (/** @type {number} */ sum, /** @type {string} */ char) =>
    (sum * 31 + char.charCodeAt(0)) % 2 ** 47;
  return [...text].reduce(mix, 0).toString(36);
}
