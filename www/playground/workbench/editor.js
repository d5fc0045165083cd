// The board that the user types on, with a keypad for touch.
import { html } from "lit-html";
import { mirror, rotate } from "../../engine.js";
import { redo, setPuzzle, state, undo } from "../store.js";
import { action } from "../ui/controls.js";
import { find, mount } from "../ui/mount.js";
import { SYMBOLS, rowsView } from "./grid.js";
import { currentVerdict } from "./verdict.js";

const CLEARING_KEYS = ["Backspace", "Delete", "0", ".", " "];

let cursor = 0;
let draw = () => {};

export function startEditor() {
  draw = mount("#editor", view);
  find("#editor").addEventListener("keydown", onShortcut);
}

function view() {
  const { puzzle } = state;
  const { size, cells } = puzzle;
  if (cursor >= cells.length) cursor = 0;
  const clashing = new Set(currentVerdict().cells?.map(({ row, col }) => row * size + col));

  /** @type {(at: number, classes: string) => unknown} */
  const cellView = (at, classes) => {
    const symbol = SYMBOLS[cells[at]].trim();
    const place = `Row ${Math.floor(at / size)}, column ${at % size}`;
    return html`<div
      role="gridcell"
      class="${classes} ${clashing.has(at) ? "clashing" : ""}"
      aria-label="${place}: ${symbol || "empty"}${clashing.has(at) ? ", clashes" : ""}"
      aria-selected=${at === cursor}
      tabindex=${at === cursor ? 0 : -1}
      @focus=${() => select(at)}
    >
      <span>${symbol}</span>
    </div>`;
  };

  const digits = Array.from({ length: size }, (_, at) => at + 1);
  const ruler = html`<div class="ruler" aria-hidden="true">
    ${digits.map((digit) => html`<span>${digit - 1}</span>`)}
  </div>`;
  return html`<div class="ruled">
      ${ruler} ${ruler}
      <div
        class="board"
        role="grid"
        aria-label="Your puzzle"
        aria-describedby="editor-keys"
        .style=${`--size: ${size}`}
        @keydown=${onKey}
      >
        ${rowsView(puzzle, cellView)}
      </div>
    </div>
    <div class="keypad" role="group" aria-label="Digits">
      ${digits.map((digit) => html`<button @click=${() => enter(digit)}>${SYMBOLS[digit]}</button>`)}
      <button aria-label="Clear the cell" @click=${() => enter(0)}>
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M7 4.5h11v11H7L2 10zM10 7.5l5 5m0-5l-5 5" />
        </svg>
      </button>
    </div>
    <div class="tools" role="group" aria-label="Edit">
      ${action("Undo", undo, state.undo.length > 0)} ${action("Redo", redo, state.redo.length > 0)}
      <button @click=${() => setPuzzle(rotate(state.puzzle), "Rotating")}>Rotate</button>
      <button @click=${() => setPuzzle(mirror(state.puzzle), "Mirroring")}>Mirror</button>
      ${action("Clear all", () => setPuzzle({ ...puzzle, cells: cells.map(() => 0) }), cells.some(Boolean))}
    </div>
    <p id="editor-keys" class="hint">
      Pick a cell and type. The arrow keys move, and Delete clears.
    </p>`;
}

/** @param {number} at */
function select(at) {
  if (at === cursor) return;
  cursor = at;
  draw();
}

/** @param {number} digit 0 to clear. */
function enter(digit) {
  setPuzzle({ ...state.puzzle, cells: state.puzzle.cells.with(cursor, digit) });
}

const focusCursor = () => find('#editor [aria-selected="true"]').focus();

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { key } = event;
  const { size } = state.puzzle;
  const [row, col] = [Math.floor(cursor / size), cursor % size];
  const target = {
    ArrowLeft: [row, col - 1],
    ArrowRight: [row, col + 1],
    ArrowUp: [row - 1, col],
    ArrowDown: [row + 1, col],
    Home: [row, 0],
    End: [row, size - 1],
  }[key]?.map((place) => Math.min(Math.max(place, 0), size - 1));
  const digit = key.length === 1 ? SYMBOLS.indexOf(key.toUpperCase()) : -1;

  if (target) select(target[0] * size + target[1]);
  else if (CLEARING_KEYS.includes(key)) enter(0);
  else if (digit > 0 && digit <= size) enter(digit);
  else return;
  event.preventDefault();
  focusCursor();
}

/** @param {KeyboardEvent} event */
function onShortcut(event) {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
  // A puzzle of another size may have taken the focused cell away.
  if (!find("#editor").contains(document.activeElement)) focusCursor();
}
