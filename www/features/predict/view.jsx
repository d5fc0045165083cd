import { download } from "../../views/download.js";
import { button } from "../../views/parts.jsx";
import { symbol } from "../../wording/words.js";

/** @typedef {import("../../model/feature.js").View<import("./quiz-state.js").QuizState>} View */

/**
 * The answers that aren't given on the board, and the score.
 * @type {View}
 */
export const view = (props) => {
  const { scene, state, actions } = props;
  const { words } = scene;
  const score = state?.score;
  const save = () =>
    download("sudoku-quiz.txt", new Blob([state?.sheet(words) ?? ""], { type: "text/plain" }));
  const isChoice = state?.question?.type === "outcome";
  const group = {
    role: /** @type {const} */ ("group"),
    tabIndex: -1,
    "aria-label": words.say("predict.answers"),
  };
  return (
    <div part="answers" class="answers">
      <div class="choices" onKeyDown={moveFocus} {...(isChoice && group)}>
        {choices(props)}
        {state?.question &&
          button(words.say("predict.skip"), () => actions.move(() => state.skip()), {
            kind: "link",
          })}
        {score && state.isOver && button(words.say("predict.save"), save)}
      </div>
      <span part="score" class="muted">
        {score ? words.say("predict.tally", { score: score.right, count: score.count }) : ""}
      </span>
    </div>
  );
};

/** @type {View} */
const choices = ({ scene: { words, size }, state, actions }) => {
  const question = state?.question;
  if (!question) return null;
  /** @type {(label: import("preact").ComponentChildren, part: import("./questions.js").Answer) => import("preact").VNode} */
  const choice = (label, part) =>
    button(label, () => actions.move(() => state.answer(part)), { kind: "answer" });
  if (question.type === "outcome") {
    return [true, false].map((clashes) =>
      choice(words.say(clashes ? "predict.clash" : "predict.lock"), { clashes }),
    );
  }
  const { cell } = question.given;
  if (!cell) return <span class="muted">{words.say("predict.pickHint")}</span>;
  if (question.type !== "return")
    return [choice(words.say("predict.check", { cell: words.cell(cell) }), {})];
  const digits = Array.from({ length: size }, (_, at) => at + 1);
  return [
    ...digits.map((digit) => choice(<span translate={false}>{symbol(digit)}</span>, { digit })),
    choice(words.say("predict.noDigit"), { digit: 0 }),
  ];
};

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const by = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  const all = [.../** @type {Element} */ (event.currentTarget).querySelectorAll(".answer")];
  const at = all.indexOf(/** @type {Element} */ (event.target));
  const isOnGroup = event.target === event.currentTarget;
  if (!by || (at < 0 && !isOnGroup) || event.altKey) return;
  event.preventDefault();
  /** @type {HTMLElement} */ (all.at(isOnGroup ? Math.min(by, 0) : (at + by) % all.length)).focus();
}
