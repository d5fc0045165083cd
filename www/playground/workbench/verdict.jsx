// How many solutions the puzzle has, found as the user types.
import { useMemo } from "preact/hooks";
import { Prover, solve } from "../../engine.js";
import { inSlices } from "../../scheduler.js";
import { useJob } from "../ui/hooks.js";
import { counted } from "../ui/numbers.jsx";
import { SYMBOLS, boxTitle, rowsView, turnedBox } from "./grid.jsx";
import { edit } from "./puzzles.js";

/**
 * @import { Puzzle, Verdict } from "../../engine.js"
 * @typedef {ReturnType<typeof useProof>} Proof
 */

const PATIENCE_MS = 2000;
/** The page waits for this look at the puzzle with its boxes turned. */
const TURNED_BUDGET_MS = 20;

/**
 * Clashes are known at once; the rest may be undecided for a while.
 * @param {Puzzle} puzzle
 */
export function useProof(puzzle) {
  const known = useMemo(() => ({ verdict: solve(puzzle, { budgetMs: 0 }) }), [puzzle]);
  /** @type {(patienceMs: number) => import("../work/job.js").Work<unknown>} */
  const proving = (patienceMs) => (signal) => {
    const prover = new Prover(puzzle);
    /** @param {number} budgetMs */
    const slice = (budgetMs) => {
      const decided = prover.advance(budgetMs);
      known.verdict = prover.verdict;
      return decided;
    };
    return inSlices(slice, signal, patienceMs).finally(() => prover.free());
  };
  const job = useJob([puzzle], proving(PATIENCE_MS));
  const toggle = () => (job.running ? job.cancel() : job.start(proving(Infinity)));
  return { verdict: known.verdict, isRunning: job.running, toggle };
}

/**
 * @param {Proof} proof
 * @returns {[title: string, detail: string]}
 */
function wording({ verdict, isRunning }) {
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
        `Here are two. They differ in ${counted(differences(verdict).length, "cell")}, marked on both.`,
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
      return [isRunning ? "Checking…" : "Undecided", known];
    }
  }
}

/**
 * A text seldom says which way its oblong boxes lie, so a puzzle that fails one way is tried the other.
 * @param {{ puzzle: Puzzle, status: Verdict["status"] }} props
 */
function OtherBoxes({ puzzle, status }) {
  const turned = { ...puzzle, box: turnedBox(puzzle) };
  const other = useMemo(() => solve(turned, { budgetMs: TURNED_BUDGET_MS }), [puzzle]);
  const isBetter = other.solution || (status === "conflict" && other.status === "undecided");
  return (
    isBetter && (
      <p class="row">
        {`With boxes of ${boxTitle(turned.box)}, ${other.solution ? "it has a solution" : "no givens clash"}.`}
        <button onClick={() => edit(turned, false)}>Use those boxes</button>
      </p>
    )
  );
}

/** @param {Verdict} verdict */
function differences({ solution, other }) {
  return [...(solution?.keys() ?? [])].filter((at) => solution?.[at] !== other?.[at]);
}

/**
 * @param {Puzzle} puzzle
 * @param {Proof} proof
 */
export function verdictView(puzzle, proof) {
  const [title, detail] = wording(proof);
  const { status, solution, other } = proof.verdict;
  const differing = new Set(differences(proof.verdict));
  /** @type {(label: string, cells: Uint8Array) => import("preact").VNode} */
  const solutionView = (label, cells) => (
    <div class="board" role="table" aria-label={label}>
      {rowsView(puzzle, (at, classes) => (
        <div role="cell" class={classes}>
          {differing.has(at) ? <mark>{SYMBOLS[cells[at]]}</mark> : SYMBOLS[cells[at]]}
        </div>
      ))}
    </div>
  );
  return (
    <div id="verdict">
      <div class={`verdict ${status}`} role="status">
        <h2>{title}</h2>
        <p>{detail}</p>
      </div>
      {["conflict", "none"].includes(status) && <OtherBoxes puzzle={puzzle} status={status} />}
      {status === "undecided" && (
        <button onClick={proof.toggle}>
          {proof.isRunning ? "Stop checking" : "Keep checking"}
        </button>
      )}
      {solution && other && (
        <div class="pair" style={{ "--size": puzzle.size }} translate={false}>
          {solutionView("One solution", solution)}
          {solutionView("Another solution", other)}
        </div>
      )}
    </div>
  );
}
