import { distance } from "fastest-levenshtein";

/**
 * Whether one name is a slip of the fingers for another, as `slove` or `isvalid` for `solve` or `is_valid`.
 * @param {string} typed
 * @param {string} meant
 */
export function isMisspelling(typed, meant) {
  const [one, other] = [typed, meant].map((name) => name.toLowerCase().replaceAll("_", ""));
  return typed !== meant && distance(one, other) <= Math.min(2, Math.floor(other.length / 2.5));
}
