// `highlight`: the cells, units and lines that the prose points at.
import { quote } from "../../errors.js";
import { lineRange } from "../../listings/author.js";
import styles from "./styles.css";

/** @typedef {{ row: number, col: number, rows: number, cols: number }} Area */

const WORDS = {
  "highlight.cell": "{text}, highlighted",
  "highlight.wrong":
    "highlight has {entry}, which is not in this figure. Use 3,2, row:3, col:2, box:1, line:8-11 or line:lock. Lines count from 1, and the rest from 0.",
  "highlight.noFigure": "No figure has the id {id}.",
};

/**
 * @param {string} entry
 * @param {{ size: number, box?: string }} puzzle
 * @returns {Area | undefined}
 */
function areaOf(entry, { size, box = "" }) {
  const [, name, number] = /^\(?(\d+,|row:|col:|box:)(\d+)\)?$/.exec(entry) ?? [];
  const [at, row] = [Number(number), parseInt(name)];
  if (!(at < size) || row >= size) return;
  if (name === "row:") return { row: at, col: 0, rows: 1, cols: size };
  if (name === "col:") return { row: 0, col: at, rows: size, cols: 1 };
  if (name !== "box:") return { row, col: at, rows: 1, cols: 1 };
  const [rows, cols] = box.split("x").map(Number);
  return { row: at - (at % rows), col: (at % rows) * cols, rows, cols };
}

/**
 * @param {string} name Numbers, or a mark, which finds its line in any language.
 * @param {import("../../listings/cut.js").Line[]} lines
 */
function rangeOf(name, lines = []) {
  const marked = lines.flatMap(({ marks }, at) => (marks.includes(name) ? at + 1 : []));
  return lineRange(marked.length ? `${marked[0]}-${marked.at(-1)}` : name, lines.length);
}

/** @type {import("../../model/feature.js").Feature} */
export const highlight = {
  name: "highlight",
  options: {
    highlight: { usual: "", description: "What the prose points at, as in `3,2 row:3 line:7`." },
  },
  words: WORDS,
  styles: [styles],
  isOn: (settings) => Boolean(settings.options.highlight),
  decorate({ settings, puzzle, listing, words }) {
    /** @type {Area[]} */
    const areas = [];
    const [lines, faults] = [/** @type {[number, number][]} */ ([]), /** @type {string[]} */ ([])];
    for (const entry of new Set(
      settings.options.highlight.replace(/([,:]) +/g, "$1").split(/\s+/),
    )) {
      const range =
        entry.startsWith("line:") && rangeOf(entry.slice("line:".length), listing?.lines);
      const area = areaOf(entry, puzzle);
      if (range) lines.push(range);
      else if (area) areas.push(area);
      else faults.push(words.say("highlight.wrong", { entry: quote(entry) }));
    }
    /** @type {import("../../canvas/board-painter.js").Layer} */
    const layer = {
      under(pen) {
        for (const area of areas)
          pen.frame(area, "heat", { ...area, wash: 0.2, thickness: 1.5, inset: 0.03 });
      },
      describe({ row, col }, text) {
        const holds = (/** @type {Area} */ area) =>
          row >= area.row &&
          row < area.row + area.rows &&
          col >= area.col &&
          col < area.col + area.cols;
        return areas.some(holds) ? words.say("highlight.cell", { text }) : text;
      },
    };
    return { layer, lines, faults: faults.slice(0, 1) };
  },
};
