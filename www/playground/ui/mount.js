import { render } from "lit-html";
import { watch } from "../store.js";

/**
 * An element that index.html is known to hold.
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export const find = (selector, root = document) =>
  /** @type {HTMLElement} */ (root.querySelector(selector));

/**
 * Draws a view now, and after each change to the store.
 * @param {string} selector
 * @param {() => unknown} view
 * @returns {() => void} Draws it again.
 */
export function mount(selector, view) {
  const draw = () => void render(view(), find(selector));
  watch(draw);
  draw();
  return draw;
}

/**
 * @param {Element} element
 * @param {() => void} start Called once.
 */
export function whenVisible(element, start) {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    start();
  });
  observer.observe(element);
}

/** Whether other people can't reach this page at its address. */
export const isPrivateAddress = () =>
  location.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
