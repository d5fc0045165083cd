/**
 * Every failure is an `Error` with a `code`, and a message that names the cause and the place.
 * @typedef {Error & {
 *   code: "parse" | "conflict" | "option" | "too-large" | "freed" | "init" | "frame",
 *   reason?: string,
 *   box?: string,
 *   line?: number,
 *   column?: number,
 *   cells?: { row: number, col: number }[],
 *   clashes?: import("../build/engine/glue.js").GivenClash[],
 * }} SudokuError
 */

/**
 * @param {SudokuError["code"]} code
 * @param {string} message
 * @returns {SudokuError}
 */
export function failure(code, message) {
  return Object.assign(new Error(message), { code });
}

/**
 * A value as it would be written in code, cut short for a message.
 * @param {unknown} value
 */
export function quote(value) {
  if (typeof value === "string") return `"${value.length > 40 ? `${value.slice(0, 40)}…` : value}"`;
  if (typeof value === "bigint") return `${value}n`;
  if (Object(value) !== value) return String(value);
  return Array.isArray(value)
    ? "an array"
    : typeof value === "function"
      ? "a function"
      : "an object";
}
