// The runs that the programs must reproduce, and what the engine does in each.
import { init, solve, Solver } from "../../dist/engine.js";
import { CHOICES, cellsOf } from "./cases.js";
import { PUZZLES } from "./puzzles.js";

await init();

/** The events of a run; `solved` also holds the board, and whether that breaks the rules. */
export function eventsOf(puzzle, { strategy, pick, find, bug, box }) {
  const run = new Solver(puzzle, { strategy, pick, find, box, bug });
  const events = [];
  for (const event of run) {
    if (event.kind !== "solved") events.push(event);
    else {
      const board = run.board;
      const { status } = solve({ size: Math.sqrt(board.length), cells: board }, { box });
      events.push({ ...event, board, illegal: status === "conflict" });
    }
  }
  run.free();
  return events;
}

export const RUNS = PUZZLES.flatMap(({ puzzle, box, everyVariant }) =>
  CHOICES.filter(({ find, bug }) => everyVariant || (find === "first" && !bug)).map((variant) => {
    const choice = { ...variant, size: Math.sqrt(puzzle.length), box };
    return { choice, cells: cellsOf(puzzle), events: eventsOf(puzzle, choice) };
  }),
);
