// "Copy the board or share it?": the same search with each kind of argument, and the boards that are in memory.
import { useRef, useState } from "preact/hooks";
import { PUZZLES, presetOf } from "../../lessons/puzzles.js";
import { miniBoard } from "../../views/mini-board.jsx";
import { segments } from "../ui/controls.jsx";
import { useRedraw } from "../ui/hooks.js";
import { StepperView } from "../ui/stepper.jsx";

const PUZZLE = presetOf(PUZZLES.backtrack);
const BOARD = { size: PUZZLE.size, box: "2x2", givens: PUZZLE.cells };

/** @type {(parameter: string, undo: string) => string} */
const listing = (parameter, undo) => `bool solve(${parameter} board) {
  auto [row, col] = firstEmpty(board);
  if (row < 0) return true;
  for (int d = 1; d <= 4; d++) {
    if (!fits(board, row, col, d)) continue;
    board[row][col] = d;
    if (solve(board)) return true;
    ${undo}
  }
  return false;
}`;
const LINES =
  "call:1 select:2 solved:3 try:4 clash:5 lock:6 recurse:7 backtrack:8 deadend:10 exhausted:10";

const WAYS = {
  reference: {
    title: "By reference",
    code: listing("Board&", "board[row][col] = 0;"),
    lines: LINES,
    captions: [
      [
        "deadend",
        "Three guesses, and one board: with the &, every call writes on the caller’s own.",
      ],
      [
        "backtrack 2,0",
        "So line 8 must erase each failed guess. Left there, it would pass for a given.",
      ],
      ["solved", "In return, the answer is already where the caller will look for it."],
    ],
  },
  value: {
    title: "By value",
    code: listing("Board", "// nothing to undo"),
    lines: `${LINES} by-value:1`,
    captions: [
      [
        "deadend",
        "Three guesses, and a copy for each: with no &, a call can’t touch its caller’s board.",
      ],
      [
        "backtrack 2,0",
        "A failed guess is thrown away with the copy that held it, so there is no undo.",
      ],
      [
        "solved",
        "But so is the answer. The caller’s board is still empty: return the last copy, or it is lost.",
      ],
    ],
  },
};
const TITLES = Object.fromEntries(Object.entries(WAYS).map(([name, { title }]) => [name, title]));

export function Sharing() {
  const [way, setWay] = useState(/** @type {keyof typeof WAYS} */ ("reference"));
  const stepper = useRef(/** @type {import("../ui/stepper.jsx").Stepper | null} */ (null));
  const redraw = useRedraw();
  const { code, lines, captions } = WAYS[way];
  const figure = {
    attributes: { puzzle: PUZZLES.backtrack, language: "cpp", lines, names: "digit:d" },
    captions: captions.map(([at, text]) => ({ at, text })),
    code,
  };
  const cells = stepper.current?.board.length ? stepper.current.board : PUZZLE.cells;
  const guesses = [...cells.keys()].filter((at) => cells[at] !== PUZZLE.cells[at]);
  /** @param {number} last The board as far as that cell. */
  const upTo = (last) => cells.map((digit, at) => (at <= last ? digit : PUZZLE.cells[at]));
  const boards = way === "value" ? [-1, ...guesses].map(upTo) : [cells];
  return (
    <>
      <div class="figure-head">
        {segments("passing", "How the board is passed", TITLES, way, (one) =>
          setWay(/** @type {typeof way} */ (one)),
        )}
      </div>
      <StepperView
        figure={figure}
        name="sharing"
        on={{ choose() {}, change: redraw }}
        stepper={stepper}
      />
      <ol class="memory" aria-label="The boards in memory">
        {boards.map((board, depth) => (
          <li>
            {miniBoard(BOARD, board)}
            {depth ? `copy ${depth}` : "the caller’s"}
          </li>
        ))}
      </ol>
    </>
  );
}
