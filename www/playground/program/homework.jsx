// "Set as homework": the task, the teacher's puzzles and the help allowed, and what to give the class.
import { useMemo } from "preact/hooks";
import { generate, solve, write } from "../../engine.js";
import { MOST_ASSIGNED, readAssigned } from "../../runner/assigned.js";
import { messageOf } from "../message.js";
import { place, showTab } from "../place.js";
import { action, menu, message } from "../ui/controls.jsx";
import { counted } from "../ui/numbers.jsx";
import { currentProgram, reviseProgram } from "./programs.js";
import { showExercise, showExerciseIframe, showExerciseLink } from "./share.jsx";

/** @import { Puzzle } from "../../engine.js" */

const HINTS = {
  symptom: "Only what went wrong",
  line: "Also the line to change",
  fix: "Also a tested fix",
};
/** Nearly half of the cells are given, so that a plain solver is not failed for being slow. */
const GIVEN_SHARE = 0.45;

/** @param {Pick<Puzzle, "size" | "box">} shape */
const newPuzzle = ({ size, box }) =>
  generate({ size, box, givens: Math.round(size * size * GIVEN_SHARE) });

/**
 * A puzzle with one solution has none once a wrong digit is given too. That digit clashes with no
 * other, so only a search finds out.
 * @param {Pick<Puzzle, "size" | "box">} shape
 * @returns {Puzzle}
 */
function newUnsolvable(shape) {
  const puzzle = newPuzzle(shape);
  for (const [at, given] of [...puzzle.cells.entries()].reverse())
    for (let digit = 1; !given && digit <= puzzle.size; digit++) {
      const spoilt = { ...puzzle, cells: puzzle.cells.with(at, digit) };
      if (solve(spoilt).status === "none") return spoilt;
    }
  return newUnsolvable(shape);
}

/**
 * @param {string} text
 * @param {string} box
 */
function summaryOf(text, box) {
  try {
    const puzzles = readAssigned(text, box);
    const statuses = puzzles.map((one) => solve(one, { budgetMs: 50 }).status);
    const none = statuses.filter((status) => status === "none" || status === "conflict").length;
    const summary = `${counted(puzzles.length, "puzzle")}${none ? `, ${none} with no solution` : ""}.`;
    const clash = statuses.indexOf("conflict") + 1;
    const warning = `The givens of puzzle ${clash} clash, so it may fail any solver that doesn’t check its givens first. Most don’t: “Add one with no solution” is fairer.`;
    return {
      puzzles,
      summary: puzzles.length ? summary : "",
      problem: "",
      warning: clash ? warning : "",
    };
  } catch (error) {
    return { puzzles: [], summary: "", problem: messageOf(error) };
  }
}

/**
 * @param {"task" | "puzzles"} name
 * @param {string} label
 * @param {string} text
 */
const textField = (name, label, text) => (
  <label class="field">
    <span>{label}</span>
    <textarea
      {...(name === "puzzles" && { class: "mono", wrap: "off", spellcheck: false })}
      rows={4}
      value={text}
      onInput={({ currentTarget }) => reviseProgram({ [name]: currentTarget.value })}
    />
  </label>
);

/** @param {{ program: import("../formats/documents.js").ProgramDocument }} props */
export function Homework({ program: { id, task, puzzles: text, hints, box, entry } }) {
  const {
    puzzles,
    summary,
    problem,
    warning = "",
  } = useMemo(() => summaryOf(text, box), [text, box]);
  const canAdd = !problem && puzzles.length < MOST_ASSIGNED;
  /** @param {typeof newPuzzle} make */
  const adding = (make) => () =>
    reviseProgram({
      puzzles: `${text.trimEnd()}\n${write(make(puzzles[0] ?? { size: 9 })).trim()}`.trim(),
    });
  /** @type {(label: string, show: typeof showExercise, kind?: string) => import("preact").VNode} */
  const output = (label, show, kind) => action(label, () => show(currentProgram()), !problem, kind);
  return (
    <details
      id="homework"
      open={place.tabs.homeworkFold === "open"}
      onToggle={({ currentTarget }) => showTab("homeworkFold", currentTarget.open ? "open" : "")}
    >
      <summary>Set as homework</summary>
      <div class="stack">
        <p>Students start from the code that is in the editor, so leave no solution there.</p>
        {textField("task", "The task", task)}
        {textField(
          "puzzles",
          "Your puzzles, one to a line. They are tried as well as the checker’s",
          text,
        )}
        {message("alert", problem || warning)}
        <div class="row">
          {action("Add a puzzle", adding(newPuzzle), canAdd)}
          {action("Add one with no solution", adding(newUnsolvable), canAdd)}
          <span class="hint" role="status">
            {summary}
          </span>
        </div>
        <label class="field">
          <span>
            The function that must solve it, if you ask for one, as in solve or Solution.solveSudoku
          </span>
          <input
            spellcheck={false}
            value={entry}
            onInput={({ currentTarget }) => reviseProgram({ entry: currentTarget.value.trim() })}
          />
        </label>
        {menu("Help that a student may ask for", HINTS, hints || "fix", (hints) =>
          reviseProgram({ hints }),
        )}
        <div class="row">
          {output("Get the link", showExerciseLink, "primary")}
          {output("Tag", showExercise)}
          {output("Iframe", showExerciseIframe)}
        </div>
        <p>
          Students download their program and hand it in. Then{" "}
          <a href="#mark" onClick={() => (place.tabs.homework = task || text ? id : "")}>
            mark the files
          </a>
          .
        </p>
      </div>
    </details>
  );
}
