// Packs the marked-up programs of www/listings/source into build/listings.js.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { KINDS, MARKS, STRATEGIES, TOKEN, VARIANTS, ZERO } from "../www/listings/format.js";
import { openHighlighter } from "./listings/highlight.js";
import { readMarkup } from "./listings/markup.js";
import { ROOT } from "./shell.js";

export const SOURCE_FILES = {
  python: { file: "sudoku.py", comment: "#" },
  javascript: { file: "sudoku.js", comment: "//" },
  cpp: { file: "sudoku.cpp", comment: "//" },
  java: { file: "Solution.java", comment: "//" },
  rust: { file: "sudoku.rs", comment: "//" },
};

export async function buildListings() {
  const { highlight, close } = await openHighlighter();
  /** @type {Record<string, import("../www/listings/format.js").Part[]>} */
  const sources = {};
  for (const [language, { file, comment }] of Object.entries(SOURCE_FILES)) {
    const source = await readFile(join(ROOT, "www/listings/source", file), "utf8");
    if (source.includes(TOKEN)) throw new Error(`${file}: "${TOKEN}" is kept for packing.`);
    sources[language] = readMarkup(source, comment, file).map(({ strategies, shownIn, lines }) => {
      const texts = lines.map((line) => line.text);
      const isSolve = shownIn.includes("first");
      const tokens = shownIn.length ? highlight(texts, language, isSolve) : texts.map(plain);
      const packed = lines.map((line, at) => pack(line, tokens[at])).join("\n");
      return [bitSet(STRATEGIES, strategies), bitSet(VARIANTS, shownIn), packed];
    });
  }
  close();
  await mkdir(join(ROOT, "build"), { recursive: true });
  await writeFile(
    join(ROOT, "build/listings.js"),
    `// Written by tools/listings.js.
/** @type {Record<string, import("../www/listings/format.js").Part[]>} */
export const SOURCES = ${JSON.stringify(sources, null, 1)};
`,
  );
}

/**
 * @param {string} text
 * @returns {import("./listings/highlight.js").Token[]}
 */
function plain(text) {
  return [["", text]];
}

/**
 * @param {import("./listings/markup.js").SourceLine} line
 * @param {import("./listings/highlight.js").Token[]} tokens
 */
function pack({ variants, marks }, tokens) {
  const head = [bitSet(VARIANTS, variants), ...marks.map((mark) => MARKS.indexOf(mark))];
  const body = tokens.map(([kind, text]) => TOKEN + KINDS.indexOf(kind) + text);
  return String.fromCharCode(...head.map((code) => ZERO + code)) + body.join("");
}

/**
 * @param {string[]} all
 * @param {string[]} members
 */
function bitSet(all, members) {
  return members.reduce((set, member) => set | (1 << all.indexOf(member)), 0);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildListings();
