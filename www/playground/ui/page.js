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

/** Loopback, the address ranges of a home or a school, and names that only such a network knows. */
const PRIVATE_HOST =
  /^((0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|\[(::1|f[cde].*)\]|[^.:]*|.*\.(localhost|local|internal|lan))$/;

/**
 * The address of this page's folder, or nothing if other people can't reach it.
 * @param {{ hostname: string, href: string }} [address]
 */
export const publicFolder = ({ hostname, href } = location) =>
  href.startsWith("http") && !PRIVATE_HOST.test(hostname) ? new URL(".", href).href : "";
