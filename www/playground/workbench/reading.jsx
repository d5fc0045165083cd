// How a text was read, what in it could not be, and a chooser when it holds many puzzles.
import { countGivens, packPuzzle } from "../formats/puzzle.js";
import { action, listing, menu } from "../ui/controls.jsx";
import { count, counted } from "../ui/numbers.jsx";
import { entryOf } from "../work/catalogue.js";
import { FileCounts } from "./counts.jsx";
import { SYMBOLS } from "./grid.jsx";
import { choose, load } from "./loading.js";

/**
 * @import { Puzzle } from "../../engine.js"
 * @import { Catalogue, ReadOptions } from "../work/catalogue.js"
 * @import { Loaded } from "./loading.js"
 */

const PAGE = 5;

/**
 * @param {Loaded} loaded
 * @param {Puzzle} board Once it is no longer what was read, nothing is said of that reading.
 * @param {boolean} isCurrent False once another text has come. Only the list of puzzles is then left.
 */
export function readingView(loaded, board, isCurrent) {
  const { catalogue, chosen } = loaded;
  const isOnBoard = String(entryOf(catalogue, chosen).puzzle.cells) === String(board.cells);
  return (
    <>
      {isCurrent && isOnBoard && howItWasRead(loaded)}
      {isCurrent && problemsView(catalogue)}
      {catalogue.length > 1 && chooser(loaded, isOnBoard)}
      {catalogue.length > 1 && <FileCounts catalogue={catalogue} />}
    </>
  );
}

/** @param {Loaded} loaded */
function howItWasRead({ name, source, options, catalogue, chosen }) {
  const { puzzle, alphabet } = entryOf(catalogue, chosen);
  const { size } = puzzle;
  const { length, otherSizes, otherAlphabets, order } = catalogue;
  const symbols = alphabet === "1-9" ? `1-${size}` : alphabet;
  const subject = length > 1 ? `${name} holds ${count(length)} puzzles. This one` : name;
  /** @param {ReadOptions} change */
  const reread = (change) => load(source, { ...options, ...change });
  const doubts = [
    doubt(
      "Size",
      String(size),
      otherSizes.map(String),
      (side) => `${side}×${side}`,
      (side) => reread({ size: Number(side), alphabet: undefined }),
    ),
    doubt("Alphabet", alphabet, otherAlphabets, String, (alphabet) => reread({ alphabet })),
    order &&
      doubt(
        "Order",
        order,
        [order === "rows" ? "columns" : "rows"],
        (lines) => `By ${lines}`,
        (order) => reread({ order }),
      ),
  ].filter(Boolean);
  const sentences = [
    `${subject} was read as ${size}×${size} with ${counted(countGivens(puzzle), "given")}, written in ${symbols}.`,
    !["1-9", "1-9A-G"].includes(alphabet) && `The board shows its digits as 1 to ${SYMBOLS[size]}.`,
    order === "columns" && "R fills this matrix by column, so each written row is a column.",
    order === "rows" && "The rows are as written, though R fills this matrix by column.",
    doubts.length > 0 && "It could be read another way:",
  ];
  return [
    <p class="reading" role="status">
      {sentences.filter(Boolean).join(" ")}
    </p>,
    doubts.length > 0 && <div class="row">{doubts}</div>,
  ];
}

/**
 * @param {string} label
 * @param {string} taken
 * @param {string[]} others
 * @param {(value: string) => string} title
 * @param {(value: string) => void} change
 */
function doubt(label, taken, others, title, change) {
  if (!others.length) return null;
  const choices = [taken, ...others].sort().map((value) => [value, title(value)]);
  return menu(label, Object.fromEntries(choices), taken, change);
}

/** @param {Catalogue} catalogue */
function problemsView({ problems, problemCount }) {
  if (!problemCount) return null;
  const shown = problemCount > problems.length ? ` The first ${problems.length} are listed.` : "";
  return [
    <p
      class="problem"
      role="alert"
    >{`${counted(problemCount, "part")} of it could not be read.${shown}`}</p>,
    listing("What could not be read", problems.join("\n"), 4),
  ];
}

/**
 * Only the few puzzles around the chosen one are ever in the page.
 * @param {Loaded} loaded
 * @param {boolean} isOnBoard
 */
function chooser(loaded, isOnBoard) {
  const { catalogue, chosen } = loaded;
  const { length } = catalogue;
  const first = chosen - (chosen % PAGE);
  const page = Array.from({ length: Math.min(PAGE, length - first) }, (_, at) => first + at);
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const jump = ({ currentTarget: field }) => {
    field.valueAsNumber = Math.min(Math.max(Math.round(field.valueAsNumber) || 1, 1), length);
    choose(loaded, field.valueAsNumber - 1);
  };
  return [
    <div class="chooser" role="group" aria-label="Puzzles in the file">
      {page.map((at) => {
        const { puzzle, line } = entryOf(catalogue, at);
        return (
          <button aria-pressed={isOnBoard && at === chosen} onClick={() => choose(loaded, at)}>
            <b>{count(at + 1)}</b>{" "}
            <span class="mono" translate={false}>
              {packPuzzle(puzzle).puzzle}
            </span>{" "}
            <span class="hint">{`line ${count(line)}`}</span>
          </button>
        );
      })}
    </div>,
    length > PAGE && (
      <div class="row">
        {action("Earlier", () => choose(loaded, first - PAGE), first > 0)}
        {action("Later", () => choose(loaded, first + PAGE), first + PAGE < length)}
        <label class="inline">
          Go to puzzle
          <input
            class="number"
            type="number"
            min={1}
            max={length}
            placeholder={String(chosen + 1)}
            onChange={jump}
          />
        </label>
      </div>
    ),
  ];
}
