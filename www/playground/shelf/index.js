// This page's shelf.
import { webStorage } from "../../storage/store.js";
import { changed } from "../changes.js";
import { place } from "../place.js";
import { Shelf } from "./shelf.js";

export const shelf = new Shelf(webStorage("localStorage"), (from, to) => {
  for (const kind of /** @type {const} */ (["puzzle", "figure", "program"]))
    if (place[kind] === from) place[kind] = to;
});

export function startShelf() {
  shelf.migrate();
  // Another tab may have made room, or changed what this one shows.
  for (const type of ["storage", "pageshow"])
    addEventListener(type, () => (shelf.flush(), changed()));
  // Only work that the browser would not store is lost by leaving.
  addEventListener("beforeunload", (event) => shelf.unstored.length && event.preventDefault());
}

/**
 * The undo of a change to some fields of a document. It leaves the other fields as they are by
 * then, and lapses if any of these has been changed again.
 * @template {keyof import("../formats/documents.js").Documents} Kind
 * @template {Partial<import("../formats/documents.js").Documents[Kind]>} Fields
 * @param {Kind} kind
 * @param {string} id
 * @param {Fields} before
 * @returns {import("../notices.jsx").Undo}
 */
export function undoOf(kind, id, before) {
  const current = () => shelf.get(kind, id);
  const fieldsNow = () =>
    JSON.stringify(Object.keys(before).map((name) => Object(current())[name]));
  const after = fieldsNow();
  return {
    isPossible: () => fieldsNow() === after,
    run: () => shelf.put({ ...Object(current()), ...before }),
  };
}
