// Reads the marker comments of a listing's source file. docs/listings.md describes them.
import { LINE_MARKS, PICKS, STRATEGIES, VARIANTS } from "./format.js";
import { MARKS } from "../../www/listings/marks.js";

/**
 * @typedef {{ text: string, marks: string[], variants: string[], pick?: string }} SourceLine
 * @typedef {{ strategies: string[], shownIn: string[], lines: SourceLine[] }} SourcePart
 */

const BUGS = VARIANTS.filter((variant) => variant.startsWith("no-"));

/** One file holds every strategy, so each `solve` and `infer` has a suffix there. */
const SUFFIXED = new RegExp(
  `\\b(solve|infer)_(${STRATEGIES.join("|").replaceAll("-", "_")})\\b`,
  "g",
);

/**
 * @param {string} source
 * @param {string} comment What starts a line comment in this language.
 * @param {string} file The name to use in errors.
 * @returns {SourcePart[]}
 */
export function readMarkup(source, comment, file) {
  /** @type {(SourcePart & { variants: string[] })[]} */
  const parts = [];
  for (const [at, line] of source.trimEnd().split(/\r?\n/).entries()) {
    const place = `${file}:${at + 1}`;
    const [code, marker = ""] = line.split(`${comment}: `);
    const words = marker.split(" ").filter(Boolean);
    if (words[0] === "part") {
      const { names, variants, clauses } = readMarker(words.slice(1), STRATEGIES, "show", place);
      const shownIn = clauses.show?.length === 0 ? VARIANTS : (clauses.show ?? []);
      parts.push({ strategies: names.length ? names : STRATEGIES, shownIn, variants, lines: [] });
      continue;
    }
    const part = parts.at(-1);
    if (!part) throw new Error(`${place}: the file must start with "${comment}: part".`);
    const {
      names: marks,
      variants,
      clauses,
    } = readMarker(words, [...MARKS, ...LINE_MARKS], "cut", place);
    const text = code.replace(`${comment}~ `, "").replace(SUFFIXED, "$1").trimEnd();
    const present = variants.filter((variant) => part.variants.includes(variant));
    const cut = clauses.cut ?? [];
    part.lines.push({
      text,
      marks,
      pick: clauses.pick?.[0],
      variants: present.filter((variant) => !cut.includes(variant)),
    });
    if (cut.length) {
      part.lines.push({ text: text.replace(/\S/, `${comment} $&`), marks: [], variants: cut });
    }
  }
  return parts;
}

/**
 * A marker is some names, then clauses that each list variants.
 * @param {string[]} words
 * @param {string[]} knownNames
 * @param {string} extraClause The clause allowed here besides `only`, `not` and `pick`.
 * @param {string} place
 */
function readMarker(words, knownNames, extraClause, place) {
  /** @type {string[]} */
  const names = [];
  /** @type {Record<string, string[] | undefined>} */
  const clauses = {};
  let list = names;
  for (const word of words) {
    if (["only", "not", "pick", extraClause].includes(word)) list = clauses[word] = [];
    else if (list !== names && word === "bug") list.push(...BUGS);
    else if (
      (list === names ? knownNames : list === clauses.pick ? PICKS : VARIANTS).includes(word)
    )
      list.push(word);
    else throw new Error(`${place}: "${word}" has no meaning here.`);
  }
  const variants = (clauses.only ?? VARIANTS).filter((variant) => !clauses.not?.includes(variant));
  return { names, variants, clauses };
}
