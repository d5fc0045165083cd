import { symbol } from "../wording/words.js";

/**
 * @import { Cell } from "../engine.js"
 * @import { Palette, Picture } from "./board-painter.js"
 * @typedef {Exclude<keyof Palette, "font">} Tone
 */

/** The labels' share of the canvas. */
export const GUTTER = 0.06;
/** How far down its cells the thread of guesses runs. */
const THREAD_AT = 0.85;

/** The shapes that a board is made of. Lengths are in cells, unless they are the width of a line. */
export class Pen {
  #context;
  #palette;
  #size;
  #boxRows;
  #boxCols;
  /** One CSS pixel, the top left corner, and a cell's side: all in canvas pixels. */
  #pixel;
  #origin;
  #side;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Picture} picture
   * @param {Palette} palette
   * @param {number} ratio
   */
  constructor(context, { size, box }, palette, ratio) {
    const width = Math.min(context.canvas.width, context.canvas.height);
    this.#context = Object.assign(context, {
      textAlign: "center",
      lineCap: "round",
      lineJoin: "round",
    });
    this.#palette = palette;
    this.#size = size;
    this.#boxRows = parseInt(box);
    this.#boxCols = size / this.#boxRows;
    this.#pixel = ratio;
    this.#origin = Math.round(width * GUTTER);
    this.#side = (width - this.#origin - Math.ceil(2 * ratio)) / size;
  }

  /** @param {number} index */
  cellAt(index) {
    return { row: Math.floor(index / this.#size), col: index % this.#size };
  }

  /** @param {number} cells From the board's edge. */
  #at(cells) {
    return this.#origin + cells * this.#side;
  }

  /**
   * @param {Tone} tone
   * @param {number} [alpha]
   */
  #dip(tone, alpha = 1) {
    const context = this.#context;
    context.fillStyle = context.strokeStyle = this.#palette[tone];
    context.globalAlpha = alpha;
    context.lineWidth = Math.max(1.25 * this.#pixel, this.#side / 34);
    context.setLineDash([]);
    context.beginPath();
    return context;
  }

  /**
   * @param {Cell} cell
   * @param {Tone} tone
   * @param {number} alpha
   */
  fill({ row, col }, tone, alpha) {
    // Whole pixels, so that neighbours neither overlap nor leave a seam.
    const [left, top, right, bottom] = [col, row, col + 1, row + 1].map((edge) =>
      Math.round(this.#at(edge)),
    );
    this.#dip(tone, alpha).fillRect(left, top, right - left, bottom - top);
  }

  /**
   * Fills the cell's row, column or box.
   * @param {Cell} cell
   * @param {string[]} units
   * @param {Tone} tone
   * @param {number} alpha
   */
  tint(cell, units, tone, alpha) {
    /** @type {(at: Cell, unit: string) => string | number} */
    const area = ({ row, col }, unit) =>
      ({ row, column: col })[unit] ??
      `${Math.floor(row / this.#boxRows)} ${Math.floor(col / this.#boxCols)}`;
    for (let index = 0; index < this.#size ** 2; index++) {
      const other = this.cellAt(index);
      if (units.some((unit) => area(other, unit) === area(cell, unit)))
        this.fill(other, tone, alpha);
    }
  }

  grid() {
    for (let line = 0; line <= this.#size; line++) {
      for (const across of [true, false]) {
        const isBoxEdge = line % (across ? this.#boxRows : this.#boxCols) === 0;
        const width = Math.max(1, Math.round(this.#pixel * (isBoxEdge ? 1.6 : 0.8)));
        const [start, at, end] = [0, line, this.#size].map(
          (edge) => Math.round(this.#at(edge)) - (width >> 1),
        );
        const context = isBoxEdge ? this.#dip("muted") : this.#dip("ink", 0.16);
        if (across) context.fillRect(start, at, end - start + width, width);
        else context.fillRect(at, start, width, end - start + width);
      }
    }
  }

  /**
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {number} height
   * @param {string | number} style
   */
  #write(text, x, y, height, style) {
    this.#context.font = `${style} ${height}px ${this.#palette.font}`;
    // A digit is about 0.72 of the font's size tall, and `middle` centres lower-case letters.
    this.#context.fillText(text, x, y + 0.36 * height);
  }

  /**
   * @param {number} line
   * @param {"row" | "col"} axis
   * @param {boolean} isCurrent
   * @param {number} first The number of the first line.
   */
  label(line, axis, isCurrent, first) {
    const [along, aside] = [this.#at(line + 0.5), this.#origin * 0.42];
    const height = Math.min(
      this.#origin * 0.8,
      this.#side * 0.55,
      Math.max(12 * this.#pixel, this.#origin * 0.45),
    );
    this.#dip(isCurrent ? "ink" : "muted");
    const [x, y] = axis === "row" ? [aside, along] : [along, aside];
    this.#write(String(first + line), x, y, height, isCurrent ? 700 : 400);
  }

  /**
   * @param {Cell} cell
   * @param {number} digit
   * @param {Tone} tone
   * @param {{ weight?: number, italic?: boolean, alpha?: number, scale?: number, shift?: number, lift?: number }} style
   */
  digit(
    { row, col },
    digit,
    tone,
    { weight = 400, italic, alpha, scale = 1, shift = 0, lift = 0 },
  ) {
    // Small cells give more of their room to the digit.
    const height = scale * this.#side * (0.42 + 0.02 * this.#size);
    this.#dip(tone, alpha);
    this.#write(
      symbol(digit),
      this.#at(col + 0.5 + shift),
      this.#at(row + 0.5 - lift),
      height,
      italic ? "italic 500" : weight,
    );
  }

  /**
   * A small digit, always at the same spot in its cell.
   * @param {Cell} cell
   * @param {number} digit
   * @param {Tone} tone
   * @param {number} [struck] How far a line through it has been drawn.
   */
  mark({ row, col }, digit, tone, struck = 0) {
    const across = Math.ceil(Math.sqrt(this.#size));
    const down = Math.ceil(this.#size / across);
    const x = this.#at(col + 0.1 + (0.8 * (((digit - 1) % across) + 0.5)) / across);
    const y = this.#at(row + 0.1 + (0.8 * (Math.floor((digit - 1) / across) + 0.5)) / down);
    const height = this.#side * Math.min(0.28, 0.9 / across);
    const context = this.#dip(tone);
    this.#write(symbol(digit), x, y, height, tone === "muted" ? 400 : 600);
    if (!struck) return;
    context.lineWidth = Math.max(this.#pixel, height / 12);
    context.moveTo(x - height / 2, y + height / 3);
    context.lineTo(x + height * (struck - 0.5), y + (height * (1 - 2 * struck)) / 3);
    context.stroke();
  }

  /**
   * @param {Cell} cell
   * @param {Tone} tone
   * @param {{ dash?: number[], wash?: number, thickness?: number, inset?: number, rows?: number, cols?: number }} style
   */
  frame(
    { row, col },
    tone,
    { dash = [], wash = 0, thickness = 1, inset = 0.07, rows = 1, cols = 1 },
  ) {
    const context = this.#dip(tone, wash);
    const [width, height] = [cols, rows].map((cells) => this.#side * (cells - 2 * inset));
    context.roundRect(this.#at(col + inset), this.#at(row + inset), width, height, this.#side / 9);
    context.fill();
    context.globalAlpha = 1;
    context.lineWidth *= thickness;
    context.setLineDash(dash.map((length) => length * context.lineWidth * 1.3));
    context.stroke();
  }

  /**
   * @param {Cell} cell
   * @param {Tone} tone
   * @param {number} [alpha]
   */
  ring({ row, col }, tone, alpha) {
    const context = this.#dip(tone, alpha);
    context.arc(
      this.#at(col + 0.5),
      this.#at(row + 0.5),
      this.#side * this.#ringRadius,
      0,
      2 * Math.PI,
    );
    context.stroke();
  }

  get #ringRadius() {
    return 0.29 + 0.011 * this.#size;
  }

  /**
   * An arc from the digit on trial to a ring round the one that blocks it. It bows, to pass
   * between the digits on the way.
   * @param {Cell} from
   * @param {Cell} to
   * @param {number} drawn
   */
  join(from, to, drawn) {
    const [dx, dy] = [to.col - from.col, to.row - from.row];
    const length = Math.hypot(dx, dy);
    const middle = (this.#size - 1) / 2;
    const inwards = (middle - from.col) * -dy + (middle - from.row) * dx < 0 ? -1 : 1;
    const bow = length > 1.5 && (!dx || !dy) ? (0.85 * inwards) / length : 0;
    const control = { col: from.col + dx / 2 - dy * bow, row: from.row + dy / 2 + dx * bow };
    /** @type {(end: Cell, gap: number) => [number, number]} */
    const near = ({ row, col }, gap) => {
      const share = gap / Math.hypot(control.col - col, control.row - row);
      return [
        this.#at(col + 0.5 + (control.col - col) * share),
        this.#at(row + 0.5 + (control.row - row) * share),
      ];
    };
    const context = this.#dip("clash", 0.85);
    if (drawn < 1) context.setLineDash([drawn * length * this.#side, 99 * this.#side]);
    context.moveTo(...near(from, dx && dy ? 0.54 : 0.46));
    context.quadraticCurveTo(
      this.#at(control.col + 0.5),
      this.#at(control.row + 0.5),
      ...near(to, this.#ringRadius),
    );
    context.stroke();
    this.ring(to, "clash", drawn);
  }

  /**
   * A stretch of thread along the foot of the cells, with a knot at its end. In reading order it leaves
   * a row by the right edge and comes back at the left, as a line of text does.
   * @param {Cell | undefined} from
   * @param {Cell} to
   * @param {Tone} tone
   * @param {{ drawn: number, isInOrder: boolean }} style
   */
  thread(from, to, tone, { drawn, isInOrder }) {
    const { row, col } = from ?? { row: to.row, col: to.col - 0.35 };
    const [start, end] = [col + 0.5, to.col + 0.5];
    const isWrapped = isInOrder && to.row > row;
    const stretches = isWrapped
      ? [
          [start, row, this.#size, row],
          [0, to.row, end, to.row],
        ]
      : [[start, row, end, to.row]];
    const lengthOf = (/** @type {number[]} */ [x1, y1, x2, y2]) => Math.hypot(x2 - x1, y2 - y1);
    let left = drawn * stretches.reduce((sum, one) => sum + lengthOf(one), 0);
    // One that cuts across the board is fainter, since it passes over digits.
    const context = this.#dip(tone, isInOrder ? 0.6 : 0.22);
    context.lineWidth *= 1.4;
    const knot = { x: 0, y: 0 };
    for (const stretch of stretches) {
      if (left < 0) break;
      const [x1, y1, x2, y2] = stretch;
      const share = Math.min(1, left / lengthOf(stretch));
      [knot.x, knot.y] = [
        this.#at(x1 + (x2 - x1) * share),
        this.#at(y1 + (y2 - y1) * share + THREAD_AT),
      ];
      context.moveTo(this.#at(x1), this.#at(y1 + THREAD_AT));
      context.lineTo(knot.x, knot.y);
      left -= lengthOf(stretch);
    }
    context.stroke();
    this.#dip(tone).arc(
      knot.x,
      knot.y,
      Math.min(this.#side * 0.075, 3.5 * this.#pixel),
      0,
      2 * Math.PI,
    );
    context.fill();
  }

  /**
   * Lines within a cell, each from one point to another.
   * @param {Cell} cell
   * @param {Tone} tone
   * @param {number[][]} lines
   * @param {number} drawn
   */
  #strokes({ row, col }, tone, lines, drawn) {
    const context = this.#dip(tone);
    for (const [x1, y1, x2, y2] of lines) {
      context.moveTo(this.#at(col + x1), this.#at(row + y1));
      context.lineTo(
        this.#at(col + x1 + (x2 - x1) * drawn),
        this.#at(row + y1 + (y2 - y1) * drawn),
      );
    }
    context.stroke();
  }

  /**
   * @param {Cell} cell
   * @param {number} drawn
   */
  slash(cell, drawn) {
    this.#strokes(cell, "clash", [[0.24, 0.32, 0.76, 0.68]], drawn);
  }

  /**
   * @param {Cell} cell
   * @param {number} drawn
   */
  cross(cell, drawn) {
    this.#strokes(
      cell,
      "clash",
      [
        [0.3, 0.3, 0.7, 0.7],
        [0.7, 0.3, 0.3, 0.7],
      ],
      drawn,
    );
  }

  /**
   * @param {Cell} cell
   * @param {number} drawn
   */
  undoArrow(cell, drawn) {
    const lines = [
      [0.17, 0.24, 0.4, 0.24],
      [0.17, 0.24, 0.25, 0.16],
      [0.17, 0.24, 0.25, 0.32],
    ];
    this.#strokes(cell, "backtrack", lines, drawn);
  }

  /**
   * @param {Cell} cell
   * @param {Tone} tone
   */
  corner({ row, col }, tone) {
    const context = this.#dip(tone);
    context.arc(this.#at(col + 0.83), this.#at(row + 0.17), this.#side * 0.11, 0, 2 * Math.PI);
    context.fill();
  }

  /**
   * @param {Tone} tone
   * @param {number} alpha
   */
  border(tone, alpha) {
    const [start, side] = [this.#at(0), this.#side * this.#size];
    this.#dip(tone, 0.07 * alpha).fillRect(start, start, side, side);
    const context = this.#dip(tone, alpha);
    context.lineWidth = 3.5 * this.#pixel;
    context.strokeRect(start, start, side, side);
  }
}
