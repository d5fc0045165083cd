// Numbers, lists and flags as people write them in an option.

/**
 * A whole number, with or without separators between its thousands. NaN for anything else.
 * @param {string} text
 */
export function readStep(text) {
  const isWhole = /^(\d+|\d{1,3}([,_.'\s]\d{3})+)$/.test(text.trim());
  return isWhole ? Math.min(Number(text.replace(/\D/g, "")), Number.MAX_SAFE_INTEGER) : NaN;
}

/**
 * A step by its number, or as a frame's `at` names it. Only the run knows which events there are.
 * @param {string} text
 * @returns {number | string | null}
 */
export function readAt(text) {
  const step = readStep(text);
  return step >= 0 ? step : /^\s*[a-z]/i.test(text) ? text.trim().toLowerCase() : null;
}

/**
 * Templating tools often write a flag that is off as "false".
 * @param {string | null} value
 */
export function isSet(value) {
  return value !== null && value !== "false";
}

/** @param {string} text */
export function wordsOf(text) {
  return text.split(/[\s,]+/).filter(Boolean);
}

/**
 * @param {string} text
 * @returns {[number, number] | null}
 */
export function readRange(text) {
  if (!text) return [0, Infinity];
  const ends = text.length < 80 ? text.split(/\s*(?:-|–|\.\.)\s*|\s+/) : [];
  const [first, last] = ends.map((end, at) => (end ? readStep(end) : at && Infinity));
  return ends.length === 2 && first <= last ? [first, last] : null;
}
