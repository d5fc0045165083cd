/**
 * An error as a sentence, with its place in the text if it has one and does not say so.
 * @param {unknown} error
 */
export function messageOf(error) {
  const { message, line, column } = /** @type {import("../engine.js").SudokuError} */ (error);
  const sentence = /[.?!]$/.test(message) ? message : `${message}.`;
  if (!line || /\bline \d/i.test(message)) return sentence;
  return `Line ${line}${column ? `, column ${column}` : ""}: ${sentence}`;
}
