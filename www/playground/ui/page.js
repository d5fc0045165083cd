/**
 * An element that the page is known to hold.
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export const find = (selector, root = document) =>
  /** @type {HTMLElement} */ (root.querySelector(selector));

/**
 * Brings the keyboard to a part of the page and, unless told not to, brings that into view.
 * @param {HTMLElement} element
 */
export function reveal(element, scrolls = true) {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
  if (scrolls) element.scrollIntoView();
}

/**
 * Whether keys and pastes at this target are its own.
 * @param {EventTarget | null} target
 */
export const isField = (target) =>
  target instanceof Element &&
  target.matches(
    "textarea, select, input:not([type=radio], [type=checkbox]), dialog *, sudoku-stepper",
  );

/** Whether other people can't reach this page at its address. */
export const isPrivateAddress = () =>
  location.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
