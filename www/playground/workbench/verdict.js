// How many solutions the puzzle has, found as the user types.
import { html, nothing, render } from "lit-html";
import { Prover } from "../../engine.js";
import { state, watch } from "../store.js";
import { find } from "../ui/mount.js";
import { counted } from "../ui/numbers.js";
import { Job, inSlices } from "../work/slices.js";
import { SYMBOLS, rowsView } from "./grid.js";

/** @import { Verdict } from "../../engine.js" */

const PATIENCE_MS = 2000;

/** @type {Verdict} */
let verdict = { status: "undecided", solution: null };
/** @type {(() => void)[]} */
const listeners = [];
const job = new Job(() => listeners.forEach((listener) => listener()));

/** Of the puzzle in the store. Clashes are known at once; the rest may be undecided for a while. */
export const currentVerdict = () => verdict;

/** @param {() => void} listener */
export const onVerdict = (listener) => void listeners.push(listener);

export function startVerdict() {
  onVerdict(() => render(view(), find("#verdict")));
  watch((change) => change.puzzle && prove(PATIENCE_MS));
  prove(PATIENCE_MS);
}

/** @param {number} patienceMs */
function prove(patienceMs) {
  job.start(async (signal) => {
    const prover = new Prover(state.puzzle);
    /** @param {number} budgetMs */
    const slice = (budgetMs) => {
      const decided = prover.advance(budgetMs);
      verdict = prover.verdict;
      return decided;
    };
    await inSlices(slice, signal, patienceMs).finally(() => prover.free());
  });
}

/** @returns {[title: string, detail: string]} */
function wording() {
  switch (verdict.status) {
    case "unique":
      return ["One solution", "This is a proper Sudoku."];
    case "none":
      return [
        "No solution",
        "No givens clash, yet the board can’t be filled. The search has to try everything to find that out.",
      ];
    case "multiple":
      return [
        "Several solutions",
        `Here are two. They differ in ${counted(differences().length, "cell")}, marked on both.`,
      ];
    case "conflict": {
      const places = (verdict.cells ?? []).map(({ row, col }) => `(${row},${col})`);
      const list =
        places.length > 8 ? [...places.slice(0, 7), `${places.length - 7} more`] : places;
      return [
        "The givens clash",
        `Look at ${new Intl.ListFormat("en-GB").format(list)}. The search won’t start until that is mended.`,
      ];
    }
    default: {
      const known = verdict.solution
        ? "It has a solution, and may have more."
        : "It may or may not have a solution.";
      return [job.running ? "Checking…" : "Undecided", known];
    }
  }
}

function differences() {
  const { solution, other } = verdict;
  return [...(solution?.keys() ?? [])].filter((at) => solution?.[at] !== other?.[at]);
}

function view() {
  const [title, detail] = wording();
  const { status, solution, other } = verdict;
  const toggle = () => (job.running ? job.cancel() : prove(Infinity));
  return html`<div class="verdict ${status}" role="status">
      <h3>${title}</h3>
      <p>${detail}</p>
    </div>
    ${status === "undecided" ? html`<button @click=${toggle}>${job.running ? "Stop checking" : "Keep checking"}</button>` : nothing}
    ${solution && other ? html`<div class="pair">${solutionView("One solution", solution)} ${solutionView("Another solution", other)}</div>` : nothing}`;
}

/**
 * @param {string} label
 * @param {Uint8Array} cells
 */
function solutionView(label, cells) {
  const { puzzle } = state;
  const differing = new Set(differences());
  /** @type {(at: number, classes: string) => unknown} */
  const cellView = (at, classes) =>
    html`<div role="cell" class="${classes}">
      ${differing.has(at) ? html`<mark>${SYMBOLS[cells[at]]}</mark>` : SYMBOLS[cells[at]]}
    </div>`;
  return html`<div
    class="board"
    role="table"
    aria-label=${label}
    .style=${`--size: ${puzzle.size}`}
  >
    ${rowsView(puzzle, cellView)}
  </div>`;
}
