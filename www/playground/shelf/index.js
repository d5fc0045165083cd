// This page's shelf.
import { changed } from "../changes.js";
import { Shelf } from "./shelf.js";

export const shelf = new Shelf(storage());

function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

export function startShelf() {
  shelf.migrate();
  addEventListener("storage", changed);
  addEventListener("pageshow", changed);
  // Only work that the browser would not store is lost by leaving.
  addEventListener("beforeunload", (event) => shelf.hasUnstored && event.preventDefault());
}
