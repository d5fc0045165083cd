// Turns the marked-up programs of www/listings/source into data, in build/listings.js.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { STRATEGIES, VARIANTS } from "./listings/format.js";
import { KINDS } from "../www/listings/cut.js";
import { EVENT_MARKS } from "../www/listings/marks.js";
import { PLAIN_STRATEGIES } from "../www/strategies/plain.js";
import { openHighlighter } from "./listings/highlight.js";
import { readMarkup } from "./listings/markup.js";
import { ROOT } from "./shell.js";

/**
 * @import { Language, Names, Part } from "../www/listings/cut.js"
 * @typedef {{ code: string, marks: string[], variants: string[], pick?: string }} WholeLine
 * @typedef {{ strategies: string[], shownIn: string[], lines: WholeLine[] }} WholePart
 */

/** @type {Record<string, { title: string, file: string, comment: string, names?: Partial<Names> }>} */
export const SOURCE_FILES = {
  python: {
    title: "Python",
    file: "sudoku.py",
    comment: "#",
    names: { true: "True", false: "False" },
  },
  javascript: { title: "JavaScript", file: "sudoku.js", comment: "//" },
  cpp: { title: "C++", file: "sudoku.cpp", comment: "//" },
  java: { title: "Java", file: "Solution.java", comment: "//" },
  rust: { title: "Rust", file: "sudoku.rs", comment: "//" },
};

/** @type {Names} */
const USUAL_NAMES = {
  row: "row",
  col: "col",
  digit: "digit",
  candidates: "candidates",
  fits: "fits",
  true: "true",
  false: "false",
};

export async function buildListings() {
  const all = Object.keys(SOURCE_FILES);
  const { highlight, close } = await openHighlighter(all);
  const module = ["// Written by tools/listings.js."];
  /** @type {(name: string, language: Language) => void} */
  const declare = (name, language) =>
    void module.push(
      '/** @type {import("../www/listings/cut.js").Language} */',
      `export const ${name} = ${JSON.stringify(language)};`,
    );
  for (const [name, { title, file, comment, names }] of Object.entries(SOURCE_FILES)) {
    const source = await readFile(join(ROOT, "www/listings/source", file), "utf8");
    const parts = readMarkup(source, comment, file).map(({ strategies, shownIn, lines }) => {
      const texts = lines.map((line) => line.text);
      const tokens = shownIn.length ? highlight(texts, name, shownIn.includes("first")) : null;
      return {
        strategies,
        shownIn,
        lines: lines.map(({ text, marks, variants, pick }, at) => {
          if (text.includes("`")) throw new Error(`${file}: a backtick can't be stored: ${text}`);
          const pieces = tokens?.[at].map(([kind, text]) =>
            kind ? `\`${KINDS.indexOf(kind)}${text}\`` : text,
          );
          return { code: pieces?.join("") ?? text, marks, variants, pick };
        }),
      };
    });
    const language = { name, title, names: { ...USUAL_NAMES, ...names } };
    declare(name, { ...language, parts: parts.map(packed) });
    declare(`${name}Plain`, { ...language, parts: plainParts(parts).map(packed) });
  }
  close();
  module.push(`export const ALL_LANGUAGES = [${all.join(", ")}];\n`);
  await mkdir(join(ROOT, "build"), { recursive: true });
  await writeFile(join(ROOT, "build/listings.js"), module.join("\n"));
}

/**
 * For a build that has only the plain strategies: no bugs to show, no program to copy, and no lines between events.
 * @param {WholePart[]} parts
 */
function plainParts(parts) {
  const isCorrect = (/** @type {string} */ variant) => !variant.startsWith("no-");
  return parts
    .filter(({ strategies }) => PLAIN_STRATEGIES.some(({ name }) => strategies.includes(name)))
    .filter(({ shownIn }) => shownIn.some(isCorrect))
    .map((part) => ({
      ...part,
      shownIn: part.shownIn.filter(isCorrect),
      lines: part.lines
        .filter(({ variants }) => variants.some(isCorrect))
        .map(({ code, marks, variants }) => ({
          code,
          marks: marks.filter((mark) => mark === "call" || EVENT_MARKS.includes(mark)),
          variants: unlessAll(variants, VARIANTS)?.filter(isCorrect) ?? VARIANTS,
        })),
    }));
}

/**
 * Leaves out all that goes without saying.
 * @param {WholePart} part
 * @returns {Part}
 */
function packed({ strategies, shownIn, lines }) {
  return {
    strategies: unlessAll(strategies, STRATEGIES),
    shownIn,
    lines: lines.map(({ code, marks, variants, pick }) => {
      const rest = {
        marks: marks.length ? marks : undefined,
        variants: unlessAll(variants, VARIANTS),
        pick,
      };
      return Object.values(rest).some(Boolean) ? { code, ...rest } : code;
    }),
  };
}

/**
 * @param {string[]} some
 * @param {string[]} all
 */
function unlessAll(some, all) {
  return some.length === all.length ? undefined : some;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildListings();
