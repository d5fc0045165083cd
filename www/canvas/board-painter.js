// Draws a board on a canvas. Each kind of event has its own shape as well as its own colour.
import { Pen } from "./pen.js";

/**
 * @import { Cell, Conflict, StepEvent } from "../engine.js"
 * @import { Words } from "../wording/words.js"
 *
 * @typedef {object} Picture Everything that is on a board.
 * @property {number} size
 * @property {string} box
 * @property {Uint8Array} givens
 * @property {Uint8Array} cells
 * @property {StepEvent | null} [event]
 * @property {Conflict[]} [blockers] At a dead end, the cells that block its digits.
 * @property {Cell[]} [faulty] Digits that break a rule.
 * @property {Layer[]} [layers]
 * @property {number} [origin] The number of the first row and column.
 *
 * @typedef {object} Layer What a strategy or a feature adds to a board.
 * @property {(pen: Pen, picture: Picture) => void} [under] Paints below the grid.
 * @property {(pen: Pen, picture: Picture, eased: number) => void} [over] Paints above all else.
 * @property {(cell: Cell, text: string, words: Words) => string} [describe] Amends a cell's text twin.
 *
 * @typedef {Record<(typeof TONES)[number] | "font", string>} Palette
 */

export const TONES = /** @type {const} */ ([
  "ink",
  "muted",
  "try",
  "clash",
  "lock",
  "backtrack",
  "solved",
  "heat",
]);

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Picture} picture
 * @param {Palette} palette
 * @param {number} progress Of the event's animation, from 0 to 1.
 * @param {number} ratio Canvas pixels in a CSS pixel.
 */
export function paintBoard(context, picture, palette, progress, ratio) {
  const pen = new Pen(context, picture, palette, ratio);
  const eased = 1 - (1 - progress) ** 3;
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  for (const layer of picture.layers ?? []) layer.under?.(pen, picture);
  paintGround(pen, picture, eased);
  pen.grid();
  paintLabels(pen, picture);
  paintDigits(pen, picture);
  if (picture.event) paintEvent(pen, picture, picture.event, eased);
  for (const cell of picture.faulty ?? []) pen.ring(cell, "clash");
  for (const layer of picture.layers ?? []) layer.over?.(pen, picture, eased);
}

/**
 * @param {Pen} pen
 * @param {Picture} picture
 * @param {number} eased
 */
function paintGround(pen, { givens, event, faulty }, eased) {
  givens.forEach((given, index) => {
    if (given) pen.fill(pen.cellAt(index), "ink", 0.055);
  });
  for (const cell of faulty ?? []) pen.fill(cell, "clash", 0.16);
  if (event?.kind === "clash") {
    pen.tint(
      event,
      event.conflicts.map(({ unit }) => unit),
      "clash",
      0.12 * eased,
    );
  } else if (event && "unit" in event && event.unit) {
    pen.tint(event, [event.unit], event.kind === "lock" ? "lock" : "try", 0.14 * eased);
  }
}

/**
 * @param {Pen} pen
 * @param {Picture} picture
 */
function paintLabels(pen, { size, event, origin = 0 }) {
  const at = event && "row" in event ? event : null;
  for (let line = 0; line < size; line++) {
    pen.label(line, "row", line === at?.row, origin);
    pen.label(line, "col", line === at?.col, origin);
  }
}

/**
 * @param {Pen} pen
 * @param {Picture} picture
 */
function paintDigits(pen, { size, givens, cells, event, faulty }) {
  const active = event && "row" in event ? event.row * size + event.col : -1;
  const wrong = new Set(faulty?.map(({ row, col }) => row * size + col));
  cells.forEach((digit, index) => {
    if (index === active || !digit) return;
    const tone = wrong.has(index) ? "clash" : givens[index] ? "ink" : "lock";
    pen.digit(pen.cellAt(index), digit, tone, { weight: givens[index] ? 700 : 400 });
  });
}

/**
 * @param {Pen} pen
 * @param {Picture} picture
 * @param {StepEvent} event
 * @param {number} eased
 */
function paintEvent(pen, { blockers = [] }, event, eased) {
  const dashed = { dash: [2.2, 1.6] };
  switch (event.kind) {
    case "select":
    case "filter":
      pen.frame(event, "try", { ...dashed, wash: 0.08 });
      for (const digit of event.candidates) pen.mark(event, digit, "try");
      for (const digit of "removed" in event ? event.removed : [])
        pen.mark(event, digit, "clash", eased);
      return;
    case "try":
      // It drops in, and leans: it is not written yet.
      pen.frame(event, "try", { ...dashed, wash: 0.12 });
      return pen.digit(event, event.digit, "try", {
        italic: true,
        alpha: eased,
        lift: 0.22 * (1 - eased),
      });
    case "clash": {
      const shake = 0.07 * Math.sin(eased * 4 * Math.PI) * (1 - eased);
      for (const blocker of event.conflicts) pen.join(event, blocker, eased);
      pen.frame(event, "clash", { wash: 0.12 });
      pen.digit(event, event.digit, "clash", { italic: true, shift: shake });
      return pen.slash(event, eased);
    }
    case "lock":
      pen.frame(event, "lock", { wash: 0.2, thickness: 1.5 });
      return pen.digit(event, event.digit, "lock", { weight: 500, scale: 1.5 - 0.5 * eased });
    case "deadend":
    case "wipeout":
      for (const blocker of blockers) pen.ring(blocker, "clash", eased);
      pen.frame(event, "clash", { wash: 0.16, thickness: 1.5 });
      return pen.cross(event, eased);
    case "backtrack":
      pen.frame(event, "backtrack", { dash: [0.1, 1.9], wash: 0.1 });
      pen.digit(event, event.digit, "backtrack", {
        alpha: 1 - 0.62 * eased,
        scale: 1 - 0.2 * eased,
      });
      return pen.undoArrow(event, eased);
    case "solved":
      if (!event.clashes) pen.border("solved", eased);
  }
}
