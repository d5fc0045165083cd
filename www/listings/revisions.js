// Follows the lines of a program from one version of its text to the next.
import { diffArrays } from "diff";
import { lineRange } from "./author.js";

/** @param {string[]} lines */
const trimmed = (lines) => lines.map((line) => line.trim());

/**
 * Whether the new text is another program, and not a revision: even the shorter of the two shares few lines with the other.
 * @param {string[]} before
 * @param {string[]} after
 */
export function isReplaced(before, after) {
  const [old, now] = [before, after].map((lines) => new Set(trimmed(lines).filter(Boolean)));
  return [...old].filter((line) => now.has(line)).length <= Math.min(old.size, now.size) / 2;
}

/**
 * @param {Record<string, string>} ranges By mark, as in `7` or `8-11`.
 * @param {string[]} before
 * @param {string[]} after
 * @returns {Record<string, string>} Without the marks whose lines have gone.
 */
export function moveRanges(ranges, before, after) {
  const numbers = newNumbers(before, after);
  const moved = Object.entries(ranges).flatMap(([mark, range]) => {
    const [first, last] = lineRange(range, before.length) ?? [1, 0];
    const left = numbers.slice(first - 1, last).filter(Boolean);
    const [from, to] = [Math.min(...left), Math.max(...left)];
    return left.length ? [[mark, from < to ? `${from}-${to}` : `${from}`]] : [];
  });
  return Object.fromEntries(moved);
}

/**
 * For each old line, its new number, or 0 if it has gone.
 * @param {string[]} before
 * @param {string[]} after
 */
export function newNumbers(before, after) {
  const numbers = before.map(() => 0);
  /** @type {{ removed: number[], added: number[] }[]} Each run of changed lines, by their indices. */
  const hunks = [{ removed: [], added: [] }];
  let [old, now] = [0, 0];
  for (const { added, removed, value } of diffArrays(trimmed(before), trimmed(after))) {
    const hunk = hunks[hunks.length - 1];
    if (added) hunk.added.push(...value.map(() => now++));
    else if (removed) hunk.removed.push(...value.map(() => old++));
    else {
      value.forEach(() => (numbers[old++] = ++now));
      hunks.push({ removed: [], added: [] });
    }
  }

  /** @type {(removed: number[], added: number[], least: number) => void} The most alike first. */
  const pairUp = (removed, added, least) => {
    const pairs = removed.flatMap((from) =>
      added.map((to) => ({ from, to, score: likeness(before[from], after[to]) })),
    );
    for (const { from, to, score } of pairs.sort((one, other) => other.score - one.score))
      if (score >= least && !numbers[from] && !numbers.includes(to + 1)) numbers[from] = to + 1;
  };
  // A line that was moved is the same elsewhere. One that was edited is in the same hunk.
  pairUp(
    hunks.flatMap(({ removed }) => removed),
    hunks.flatMap(({ added }) => added),
    1,
  );
  for (const { removed, added } of hunks) pairUp(removed, added, 0);
  return numbers;
}

/**
 * The share of two lines' words and signs that both have: 1 for lines that differ only in spacing.
 * @param {string} one
 * @param {string} other
 */
function likeness(one, other) {
  const [first, second] = [one, other].map((line) => new Set(line.match(/\w+|\S/g)));
  const shared = [...first].filter((token) => second.has(token)).length;
  return (2 * shared) / (first.size + second.size || 1);
}
