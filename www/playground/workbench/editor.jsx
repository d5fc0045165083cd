// The board that the user types on, with a keypad for touch.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { boxOf } from "../../engine.js";
import { action, menu } from "../ui/controls.jsx";
import { usePageListener } from "../ui/hooks.js";
import { find, isField } from "../ui/page.js";
import { SYMBOLS, boxTitle, rowsView, turnedBox } from "./grid.jsx";
import { canRedo, canUndo, edit, redo, undo } from "./puzzles.js";
import { turn } from "./turns.js";

/** @import { Cell, Puzzle } from "../../engine.js" */

const CLEARING_KEYS = ["Backspace", "Delete", "0", ".", " "];

/** @param {{ puzzle: Puzzle, clashes: Cell[] }} props */
export function Editor({ puzzle, clashes }) {
  const { size, cells } = puzzle;
  const [picked, select] = useState(0);
  const cursor = picked < cells.length ? picked : 0;
  const wantsFocus = useRef(false);
  useLayoutEffect(() => {
    if (wantsFocus.current) find('#editor [aria-selected="true"]').focus();
    wantsFocus.current = false;
  });

  /** @param {number} digit 0 to clear. */
  const enter = (digit) => edit({ ...puzzle, cells: cells.with(cursor, digit) });

  // The keys work wherever a click on the pane has left the focus, unless that has a use for them.
  usePageListener("keydown", (event) => {
    const { key } = event;
    const target = /** @type {HTMLElement} */ (event.target);
    // A menu keeps the focus after it is used, and would take a digit for the start of one of its choices.
    const isPassedOn = target.matches(".edit-pane select") && /^\w$/.test(key);
    if ((isField(target) && !isPassedOn) || event.altKey) return;
    if (isPassedOn && /\d/.test(key)) event.preventDefault();
    if (event.ctrlKey || event.metaKey) {
      if (!/^[zy]$/i.test(key)) return;
      // A puzzle of another size may take the focused cell away.
      wantsFocus.current = target.matches("[role=gridcell]");
      (/y/i.test(key) || event.shiftKey ? redo : undo)();
      return event.preventDefault();
    }
    const goal = cellAfter(key, cursor, size);
    const digit = CLEARING_KEYS.includes(key)
      ? 0
      : key.length === 1
        ? SYMBOLS.indexOf(key.toUpperCase())
        : -1;
    const isOurs = target.closest("#editor") && !(key === " " && target.matches("button"));
    const isTyped = digit >= 0 && digit <= size;
    if (
      !(isOurs && (goal !== undefined || isTyped)) &&
      !(isTyped && key !== " " && target.closest(".edit-pane"))
    )
      return;
    event.preventDefault();
    find('#editor [aria-selected="true"]').focus();
    wantsFocus.current = goal !== undefined && goal !== cursor;
    if (goal === undefined) enter(digit);
    else select(goal);
  });

  const clashing = new Set(clashes.map(({ row, col }) => row * size + col));
  /** @type {Parameters<typeof rowsView>[1]} */
  const cellView = (at, classes) => {
    const symbol = SYMBOLS[cells[at]].trim();
    const place = `Row ${Math.floor(at / size)}, column ${at % size}`;
    return (
      <div
        role="gridcell"
        class={clashing.has(at) ? `${classes} clashing` : classes}
        aria-label={`${place}: ${symbol || "empty"}${clashing.has(at) ? ", clashes" : ""}`}
        aria-selected={at === cursor}
        tabIndex={at === cursor ? 0 : -1}
        onFocus={() => select(at)}
      >
        <span>{symbol}</span>
      </div>
    );
  };

  const digits = Array.from({ length: size }, (_, at) => at + 1);
  const ruler = () => (
    <div class="ruler" aria-hidden="true">
      {digits.map((digit) => digit - 1)}
    </div>
  );
  return (
    <div id="editor">
      <div class="ruled" translate={false}>
        {ruler()}
        {ruler()}
        <div
          class="board"
          role="grid"
          aria-label="Your puzzle"
          aria-describedby="editor-keys"
          style={{ "--size": size }}
        >
          {rowsView(puzzle, cellView)}
        </div>
      </div>
      <div class="keypad" role="group" aria-label="Digits" translate={false}>
        {digits.map((digit) => (
          <button onClick={() => enter(digit)}>{SYMBOLS[digit]}</button>
        ))}
        <button key="clear" aria-label="Clear the cell" onClick={() => enter(0)}>
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <path d="M7 4.5h11v11H7L2 10zM10 7.5l5 5m0-5l-5 5" />
          </svg>
        </button>
      </div>
      <div class="tools" role="group" aria-label="Edit">
        {action("Undo", undo, canUndo())}
        {action("Redo", redo, canRedo())}
        <button onClick={() => turn(puzzle, "Rotating")}>Rotate</button>
        <button onClick={() => turn(puzzle, "Mirroring")}>Mirror</button>
        {action(
          "Clear all",
          () => edit({ ...puzzle, cells: cells.map(() => 0) }),
          cells.some(Boolean),
        )}
      </div>
      {boxesMenu(puzzle)}
      <p id="editor-keys" class="hint">
        Pick a cell and type. The arrow keys move, and Delete clears.
      </p>
    </div>
  );
}

/**
 * Where a key moves the cursor to, if it is one that does.
 * @param {string} key
 * @param {number} cursor
 * @param {number} size
 */
function cellAfter(key, cursor, size) {
  const [row, col] = [Math.floor(cursor / size), cursor % size];
  const goal = {
    ArrowLeft: [row, col - 1],
    ArrowRight: [row, col + 1],
    ArrowUp: [row - 1, col],
    ArrowDown: [row + 1, col],
    Home: [row, 0],
    End: [row, size - 1],
  }[key]?.map((line) => Math.min(Math.max(line, 0), size - 1));
  return goal && goal[0] * size + goal[1];
}

/**
 * Oblong boxes may lie either way.
 * @param {Puzzle} puzzle
 */
function boxesMenu(puzzle) {
  const boxes = [boxOf(puzzle), turnedBox(puzzle)].sort();
  if (boxes[0] === boxes[1]) return null;
  const ways = boxes.map((box) => [box, boxTitle(box)]);
  return (
    <div class="row">
      {menu("Boxes", Object.fromEntries(ways), boxOf(puzzle), (box) =>
        edit({ ...puzzle, box }, false),
      )}
    </div>
  );
}
