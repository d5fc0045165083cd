// The table of every strategy's counts: for the puzzle on the board, or summed over a file.
import { download } from "../../views/download.js";
import { action, jobButtons } from "../ui/controls.jsx";
import { useJob, useRedraw } from "../ui/hooks.js";
import { count, counted } from "../ui/numbers.jsx";
import { entryOf } from "../work/catalogue.js";
import { Comparison } from "../work/comparison.js";

const FIRST_PATIENCE_MS = 1000;
const COLUMNS = /** @type {const} */ ([
  ["calls", "Recursive calls"],
  ["placements", "Placements"],
  ["steps", "Steps"],
]);

/** @type {WeakMap<object, Comparison>} What has been counted outlasts a look at another view. */
const comparisons = new WeakMap();

/**
 * @param {object} source
 * @param {number} length
 * @param {(at: number) => import("../../engine.js").Puzzle} puzzleAt
 */
function useComparison(source, length, puzzleAt) {
  const redraw = useRedraw();
  const comparison = comparisons.get(source) ?? new Comparison(length, puzzleAt, FIRST_PATIENCE_MS);
  comparisons.set(source, comparison);
  /** @type {(one: Comparison) => import("../work/job.js").Work<void>} */
  const counting = (one) => (signal) => one.count(signal, redraw);
  const job = useJob([source], length === 1 ? counting(comparison) : undefined);
  const isDone = comparison.done === length;
  const start = () => {
    const next = isDone ? new Comparison(length, puzzleAt, 4 * comparison.patienceMs) : comparison;
    comparisons.set(source, next);
    job.start(counting(next));
  };
  const isWhole = isDone && !comparison.rows.some(({ stopped }) => stopped);
  /** @param {string} label For a count that has yet to begin. */
  const buttons = (label) => {
    const title = isDone ? "Give each run longer" : comparison.done ? "Go on counting" : label;
    return !isWhole && jobButtons(title, job, { start, cancel: () => job.cancel(), kind: "" });
  };
  return { comparison, isBusy: job.running, buttons };
}

/** @param {{ puzzle: import("../../engine.js").Puzzle }} props */
export function PuzzleCounts({ puzzle }) {
  const { comparison, isBusy, buttons } = useComparison(puzzle, 1, () => puzzle);
  return (
    <div id="counts" class="counts">
      {table("Every strategy, to the first solution", comparison, isBusy)}
      <div class="row">
        {saveButton(comparison, isBusy)}
        {buttons("Go on counting")}
      </div>
    </div>
  );
}

/** @param {{ catalogue: import("../work/catalogue.js").Catalogue }} props */
export function FileCounts({ catalogue }) {
  const { length } = catalogue;
  const { comparison, isBusy, buttons } = useComparison(
    catalogue,
    length,
    (at) => entryOf(catalogue, at).puzzle,
  );
  const { done, refused } = comparison;
  const hasBegun = isBusy || done > 0;
  return (
    <div id="file-counts" class="counts">
      <div class="row">
        {buttons(`Compare the strategies on all ${count(length)}`)}
        {hasBegun && saveButton(comparison, isBusy)}
      </div>
      {isBusy && <progress aria-label="Puzzles counted" max={length} value={done} />}
      {hasBegun &&
        table(`Totals for ${count(done)} of ${counted(length, "puzzle")}`, comparison, isBusy)}
      {refused > 0 && (
        <p class="hint">{`Givens clash in ${count(refused)} of them, which add nothing.`}</p>
      )}
    </div>
  );
}

/** @type {(comparison: Comparison, isBusy: boolean) => import("preact").VNode} */
const saveButton = (comparison, isBusy) =>
  action(
    "Save CSV",
    () => download("sudoku-counts.csv", new Blob([comparison.csv], { type: "text/csv" })),
    comparison.rows[0].runs > 0 && !isBusy,
  );

/**
 * @param {string} caption
 * @param {Comparison} comparison
 * @param {boolean} isBusy
 */
function table(caption, { rows }, isBusy) {
  return (
    <div class="sideways" role="group" aria-label={caption} tabIndex={0}>
      <table aria-busy={isBusy}>
        <caption>{caption}</caption>
        <thead>
          <tr>
            <th scope="col">Strategy</th>
            {COLUMNS.map(([, title]) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ title, totals, runs, stopped }) => (
            <tr>
              <th scope="row">{title}</th>
              {COLUMNS.map(([name]) => (
                <td>{runs ? `${stopped ? "over " : ""}${count(totals[name])}` : "…"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
