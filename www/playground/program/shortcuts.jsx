// The ways into Your code from the other views.
import { STARTERS } from "../../lessons/starters.js";
import { program } from "../../listings/index.js";
import { CATALOGUE, guessLanguage } from "../../runner/catalogue.js";
import { STRATEGIES } from "../choices.js";
import { packPuzzle } from "../formats/puzzle.js";
import { pageLanguage } from "../language.js";
import { navigate } from "../router.js";
import { solverOptions } from "../settings.js";
import { bringProgram } from "./programs.js";

/** @import { Program } from "../formats/program.js" */

/** @type {(name: string, parts: Partial<Program>) => void} */
const enter = (name, parts) => navigate("code", () => bringProgram(name, parts));

/**
 * Opens the listing on show as a whole program, where it is in a language that runs here.
 * @param {import("../lessons.js").Run} run
 */
export function editListingButton({ puzzle, settings }) {
  const language = pageLanguage() || "python";
  if (!CATALOGUE[language] || ["race", "hand"].includes(settings.mode)) return null;
  const { strategy = "", pick, find, bug } = solverOptions(settings);
  const choice = { language, strategy, pick, find, bug, size: puzzle.size, box: puzzle.box };
  const name = `${STRATEGIES[strategy]}${bug ? `, with the bug ${bug}` : ""}`;
  // The program's boxes are in its text, and the judge has to know them too.
  const board = puzzle.box ? packPuzzle(puzzle) : {};
  return (
    <button
      class="link"
      onClick={() => enter(name, { language, ...board, code: program(choice, puzzle.cells) })}
    >
      Edit and run this code
    </button>
  );
}

/** @type {(name: string, parts: Partial<Program>) => import("preact").VNode} */
export const runButton = (name, parts) => (
  <button onClick={() => enter(name, parts)}>Run it in Your code</button>
);

export function mendButton() {
  const language =
    pageLanguage() === "javascript" || location.protocol === "file:" ? "javascript" : "python";
  return (
    <button
      onClick={() => enter("A solver to mend", { language, code: STARTERS.mend?.[language] })}
    >
      Mend a broken solver
    </button>
  );
}

/**
 * Offers to run or to check a text that was pasted as a puzzle, if it is more than that.
 * @param {string} text
 * @param {boolean} hasFullGrid
 */
export function pastedTextOffer(text, hasFullGrid) {
  const language = guessLanguage(text);
  if (!language && !(hasFullGrid && text)) return null;
  const [sentence, label, open] = language
    ? [
        "This looks like a program.",
        "Run it",
        () => enter("Pasted program", { language, code: text }),
      ]
    : [
        "If a full grid here is your answer, it has yet to be checked against its puzzle’s givens.",
        "Check my answer",
        () => enter("Pasted answer", { reads: "answer", code: text }),
      ];
  return (
    <p class="row">
      {sentence}
      <button onClick={open}>{label}</button>
    </p>
  );
}
