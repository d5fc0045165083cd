// `mrv` and `propagation` as plain recursion over bitmasks, for comparison. It takes a 9×9 on one line.

const ALL_DIGITS = 0b1111111110;
const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
/** Each cell's row, column and box, numbered from 0 to 26. */
const UNITS_OF = CELLS.map((cell) => {
  const [row, col] = [Math.floor(cell / 9), cell % 9];
  return [row, 9 + col, 18 + row - (row % 3) + Math.floor(col / 3)];
});
const UNITS = Array.from({ length: 27 }, (_, unit) =>
  CELLS.filter((cell) => UNITS_OF[cell].includes(unit)),
);
const COUNTS = Array.from({ length: 1024 }, (_, set) => set.toString(2).replaceAll("0", "").length);

/**
 * Looks for every solution, and stops after a number of locks.
 * @param {string} puzzle
 * @param {"mrv" | "propagation"} strategy
 * @param {number} locks
 * @returns {number[]} The locks in each cell.
 */
export function searchPlainly(puzzle, strategy, locks) {
  const board = Array.from(puzzle, (char) => Number(char) || 0);
  const [used, legal, heat] = [27, 81, 81].map((length) => Array.from({ length }, () => 0));

  /** @type {(cell: number, digit: number) => void} */
  function toggle(cell, digit) {
    for (const unit of UNITS_OF[cell]) used[unit] ^= 1 << digit;
  }

  /** @returns {[cell: number, digits: number] | undefined} */
  function hiddenSingle() {
    for (const cells of UNITS) {
      let [once, twice] = [0, 0];
      for (const cell of cells) {
        twice |= once & legal[cell];
        once |= legal[cell];
      }
      const singles = once & ~twice;
      const lowest = singles & -singles;
      if (lowest) for (const cell of cells) if (legal[cell] & lowest) return [cell, lowest];
    }
  }

  function search() {
    let best = -1;
    for (let cell = 0; cell < 81; cell++) {
      const units = UNITS_OF[cell];
      legal[cell] = board[cell]
        ? 0
        : ALL_DIGITS & ~(used[units[0]] | used[units[1]] | used[units[2]]);
      if (!board[cell] && (best < 0 || COUNTS[legal[cell]] < COUNTS[legal[best]])) best = cell;
    }
    if (best < 0) return;
    const looksForSingle = strategy === "propagation" && COUNTS[legal[best]] > 1;
    const [cell, digits] = (looksForSingle && hiddenSingle()) || [best, legal[best]];
    for (let digit = 1; digit <= 9 && locks > 0; digit++) {
      if (!(digits & (1 << digit))) continue;
      locks--;
      heat[cell]++;
      board[cell] = digit;
      toggle(cell, digit);
      search();
      toggle(cell, digit);
      board[cell] = 0;
    }
  }

  for (const cell of CELLS) if (board[cell]) toggle(cell, board[cell]);
  search();
  return heat;
}
