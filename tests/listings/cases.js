// The variants and puzzles that the listings are tested on.
import { PICKS, VARIANTS } from "../../tools/listings/format.js";
import { listing } from "../../www/listings/index.js";
import { STRATEGIES } from "../../www/strategies/index.js";

/** Every strategy in every variant, as options for both the engine and the listings. */
export const CHOICES = STRATEGIES.flatMap(({ name: strategy, keepsDomains }) =>
  keepsDomains
    ? PICKS.flatMap((pick) => ["first", "all"].map((find) => ({ strategy, pick, find, bug: null })))
    : VARIANTS.map((variant) =>
        variant.startsWith("no-")
          ? { strategy, find: "first", bug: variant }
          : { strategy, find: variant, bug: null },
      ),
);

export function cellsOf(puzzle) {
  return Uint8Array.from(puzzle, (symbol) => parseInt(symbol, 17) || 0);
}

export function nameOf({ language, strategy, pick, find, bug, box }) {
  return [language, strategy, pick, bug ?? find, box].filter(Boolean).join(" ");
}

export function textOf(line) {
  return line.tokens.map(([, text]) => text).join("");
}

/**
 * The lines of `solve` in the listing or, with domains, of all its functions. Each has its `number`
 * there, and its index `at` in the program's lines.
 */
export function locateSolve(choice, programText) {
  const texts = programText.split("\n").map((line) => line.trim());
  const located = [];
  let at = -1;
  for (const [index, line] of listing(choice).lines.entries()) {
    if (!line.tokens.length && !choice.pick) break;
    at = !line.tokens.length ? -1 : at < 0 ? texts.indexOf(textOf(line)) : at + 1;
    if (at >= 0) located.push({ ...line, at, number: index + 1 });
  }
  return located;
}
