import { failure, quote } from "../../errors.js";
import { count } from "../ui/numbers.js";

/** @typedef {[first: number, last: number]} Range The last is infinite for "to the end". */

/**
 * @param {string} from As typed. Empty for the start.
 * @param {string} to As typed. Empty for the end.
 * @returns {Range}
 */
export function readRange(from, to) {
  const [first, last] = [readStep(from) ?? 0, readStep(to) ?? Infinity];
  if (first <= last) return [first, last];
  throw failure(
    "option",
    `The range ends at step ${count(last)}, before it starts at ${count(first)}.`,
  );
}

/** @param {string} text */
function readStep(text) {
  const digits = text.replace(/[\s,]/g, "");
  if (digits === "") return null;
  if (/^\d{1,15}$/.test(digits)) return Number(digits);
  throw failure("option", `${quote(text)} is not a step. Use a whole number of up to 15 digits.`);
}

/**
 * @param {number} first
 * @param {number} length
 */
export function pastTheEnd(first, length) {
  return failure(
    "option",
    `The range starts at step ${count(first)}, but the run ends at ${count(length)}.`,
  );
}
