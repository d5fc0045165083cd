// Drives a <sudoku-stepper> as any page would: by its attributes, members and events.
import { state, update } from "../store.js";
import { find } from "./mount.js";

/**
 * @typedef {HTMLElement & {
 *   ready: Promise<void>,
 *   position: number,
 *   length: number | null,
 *   frame: number | null,
 *   caption: string,
 *   pause(): void,
 *   next(): Promise<void>,
 *   seek(position: number): Promise<void>,
 * }} Stepper
 */

const MEANINGFUL_WHEN_EMPTY = ["panels", "autoplay", "loop"];

/** @type {WeakMap<Stepper, Record<string, string>>} */
const lastSet = new WeakMap();

/** @param {ParentNode} figure */
export const stepperIn = (figure) => /** @type {Stepper} */ (find("sudoku-stepper", figure));

/**
 * Sets what differs from the last call, so that what the user changed in the widget stays.
 * @param {Stepper} stepper
 * @param {Record<string, string>} attributes
 */
export function setAttributes(stepper, attributes) {
  const before = lastSet.get(stepper) ?? {};
  lastSet.set(stepper, attributes);
  for (const name of Object.keys({ ...before, ...attributes })) {
    const value = attributes[name];
    if (value === before[name]) continue;
    if (value || (value === "" && MEANINGFUL_WHEN_EMPTY.includes(name)))
      stepper.setAttribute(name, value);
    else stepper.removeAttribute(name);
  }
}

/**
 * Makes a language picked in this widget the whole page's.
 * @param {Stepper} stepper
 */
export function followLanguage(stepper) {
  new MutationObserver(() => {
    const language = stepper.getAttribute("language");
    if (language && language !== state.language) update({ language });
  }).observe(stepper, { attributeFilter: ["language"] });
}

/**
 * @param {Stepper} stepper
 * @param {number} position
 */
export async function goTo(stepper, position) {
  try {
    await stepper.ready;
    await stepper.seek(position);
  } catch {
    // The widget shows its own errors.
  }
}

/**
 * Brings a part of the page into view, and the keyboard with it.
 * @param {HTMLElement} element
 */
export function reveal(element) {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
  element.scrollIntoView();
}
