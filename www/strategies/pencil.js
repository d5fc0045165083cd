// Sets of digits, drawn small in their cells.

/**
 * @import { Layer } from "../canvas/board-painter.js"
 * @import { Tone } from "../canvas/pen.js"
 */

/** @param {number} bits Bit 0 is the digit 1. */
export const digitsIn = (bits) =>
  Array.from({ length: 16 }, (_, at) => at + 1).filter((digit) => (bits >> (digit - 1)) & 1);

/**
 * @param {Uint16Array} sets One for each cell.
 * @param {Tone} tone
 * @param {boolean} [isStruck]
 * @returns {Layer}
 */
export function pencilled(sets, tone, isStruck) {
  return {
    over(pen, { size, event }) {
      const active = event && "row" in event ? event.row * size + event.col : -1;
      sets.forEach((bits, index) => {
        // Any other event draws its own cell.
        if (index === active && event?.kind !== "strike") return;
        for (const digit of digitsIn(bits))
          pen.mark(pen.cellAt(index), digit, tone, isStruck && index !== active ? 1 : 0);
      });
    },
  };
}
