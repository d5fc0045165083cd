/** Each has a folder here, and a script in dist/locales. */
export const LOCALES = ["es", "zh"];

/**
 * Hands a translation to the element, whichever of their scripts comes first.
 * @param {import("../wording/words.js").Strings} strings
 */
export async function offer(strings) {
  // On a server there is no element.
  Object(await globalThis.customElements?.whenDefined("sudoku-stepper")).addLocale?.(strings);
}
