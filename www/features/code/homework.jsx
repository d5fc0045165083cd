// What a teacher adds to an exercise: its task, and which of their puzzles the program passes.
import { boxOf } from "../../engine/puzzles.js";
import { CATALOGUE } from "../../runner/catalogue.js";
import { download } from "../../views/download.js";
import { miniBoard } from "../../views/mini-board.jsx";
import { button } from "../../views/parts.jsx";

/**
 * @import { Words } from "../../wording/words.js"
 * @import { Assessment } from "./assess.js"
 * @import { CodeSession } from "./code-session.js"
 */

/** @type {import("../../model/feature.js").View<unknown>} */
export const taskView = ({ scene: { settings, words } }) => {
  const { task, isHomework, language, code } = /** @type {CodeSession} */ (settings.codeSession)
    .request;
  if (!isHomework) return null;
  // A language that has a listing but doesn't run here, such as Rust, is not in the catalogue.
  const ending = CATALOGUE[language]?.endings[0] ?? "txt";
  const save = () => download(`solver.${ending}`, new Blob([code]));
  return (
    <div part="task" class="task">
      <p dir="auto">{task || words.say("own.task")}</p>
      {button(words.say("own.handIn"), save, { idle: !code.trim() })}
    </div>
  );
};

/**
 * @param {CodeSession} codeSession
 * @param {Assessment} assessment
 * @param {Words} words
 */
export function assignedView(codeSession, { assigned: puzzles = [], result: { assigned } }, words) {
  if (!assigned.length) return null;
  const items = assigned.map(({ run, passed }, at) => {
    const { size, cells } = puzzles[at];
    const key = run === null ? "notTried" : passed ? "passed" : "failed";
    const face = [
      miniBoard({ size, box: boxOf(puzzles[at]), givens: cells }, cells),
      <span class={run === null ? "muted" : passed ? "solved" : "clash"}>
        {at + 1} {run === null ? "–" : passed ? "✓" : "✗"}
      </span>,
    ];
    const name = words.say(`own.assigned.${key}`, { number: at + 1 });
    const kind = run === codeSession.shownRun ? "shown" : "";
    return button(face, () => codeSession.point(run ?? 0, 0), { name, kind, idle: run === null });
  });
  const solved = assigned.filter(({ passed }) => passed).length;
  return (
    <div class="assigned">
      <p>{words.say("own.assigned", { solved, count: assigned.length })}</p>
      <div class="choices">{items}</div>
    </div>
  );
}
