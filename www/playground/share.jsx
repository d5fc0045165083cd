// The links under every figure, and the dialog that Share opens.
import { modeOf, readersWork } from "./figure.js";
import { writeLink } from "./formats/link.js";
import { pageLanguage } from "./language.js";
import { lessonAttributes } from "./lessons.js";
import { place, viewOptionsOf } from "./place.js";
import { navigate } from "./router.js";
import { openFigureOf } from "./studio/figures.js";
import { showLink } from "./ui/dialog.jsx";
import { count } from "./ui/numbers.jsx";
import { stepOf } from "./ui/stepper.jsx";
import { currentPuzzle } from "./workbench/open-puzzle.js";
import { boardOf, hasClash } from "./workbench/puzzles.js";

/** @param {import("preact").ComponentChildren} links What can be done with a figure, folded away. */
export const figureMenu = (links) => (
  <details class="figure-menu">
    <summary>Share or reuse</summary>
    <div>{links}</div>
  </details>
);

/**
 * @param {string} figure Its name among the page's.
 * @param {string} [lesson] Without one, the figure shows the user's own puzzle.
 */
export function shareButtons(figure, lesson) {
  const attributes = () => {
    const { board, settings } = currentPuzzle();
    return lesson ? lessonAttributes(lesson) : { ...board, ...settings };
  };
  const step = () => stepOf(figure, attributes());
  const work = readersWork(attributes());
  /** @param {Event & { currentTarget: Element }} event */
  const onShare = ({ currentTarget }) => {
    const stepper = /** @type {import("./ui/stepper.jsx").Stepper | null | undefined} */ (
      currentTarget.closest("figure")?.querySelector("sudoku-stepper")
    );
    stepper?.pause();
    share(modeOf(attributes()) === "hand" ? null : (step() ?? 0), stepper?.substep, lesson, work);
  };
  function embed() {
    // A new place drops the language that a link named, but the figure must look as it does here.
    const { language } = place;
    navigate("embed", () => {
      place.language = language;
      openFigureOf(lesson ?? "", step());
    });
  }
  return [
    <button class="link" onClick={onShare}>
      Share
    </button>,
    <button class="link" onClick={embed}>
      Embed or save
    </button>,
  ];
}

/**
 * @param {number | null} step Null if the steps are the reader's own moves.
 * @param {number} [substep]
 * @param {string} [lesson]
 * @param {string} [work] What the reader has put in, which a link can't carry.
 */
function share(step, substep, lesson, work) {
  const own = currentPuzzle();
  const subject = lesson ? { lesson } : { puzzle: boardOf(own), settings: own.settings };
  const hasRun = !subject.puzzle || !hasClash(subject.puzzle);
  // Named even if it is the default, since the reader may have picked another.
  const language = pageLanguage() || "python";
  const hasStep = hasRun && step !== null;
  const view = viewOptionsOf(lesson ?? "own");
  const write = () =>
    `#${writeLink({ ...subject, language, view, step: hasStep ? step : null, substep })}`;

  const where = step === null ? "at its start" : `at step ${count(step)}`;
  const without = work ? `, without your ${work}` : "";
  const opens = hasRun
    ? `The link opens ${lesson ? "this lesson" : "your puzzle, with its settings,"} ${where}${without}.`
    : "The link opens your puzzle for editing. Its givens clash, so it has no steps yet.";
  showLink(
    hasStep ? "Share this step" : `Share this ${lesson ? "lesson" : "puzzle"}`,
    opens,
    write,
  );
}
