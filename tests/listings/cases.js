// The variants and puzzles that the listings are tested on.
import { STRATEGIES, VARIANTS } from "../../www/listings/format.js";
import { listing } from "../../www/listings/index.js";

/** Every strategy in every variant, as options for both the engine and the listings. */
export const CHOICES = STRATEGIES.flatMap((strategy) =>
  VARIANTS.map((variant) =>
    variant.startsWith("no-")
      ? { strategy, find: "first", bug: variant }
      : { strategy, find: variant, bug: null },
  ),
);

export function cellsOf(puzzle) {
  return Uint8Array.from(puzzle, (symbol) => parseInt(symbol, 17) || 0);
}

export function nameOf({ language, strategy, find, bug, box }) {
  return [language, strategy, bug ?? find, box].filter(Boolean).join(" ");
}

export function textOf(line) {
  return line.tokens.map(([, text]) => text).join("");
}

/** The lines of `solve` in the listing, each with its index `at` in the program's lines. */
export function locateSolve(choice, programText) {
  const { lines } = listing(choice);
  const start = programText.split("\n").findIndex((line) => line.trim() === textOf(lines[0]));
  const end = lines.findIndex((line) => line.tokens.length === 0);
  return lines.slice(0, end < 0 ? undefined : end).map((line, i) => ({ ...line, at: start + i }));
}
