// The article's figures: which lesson each shows, and the links under it.
import { html, nothing, render } from "lit-html";
import { BUGS } from "./choices.js";
import { LESSONS, lessonAttributes, lessonRun } from "./lessons.js";
import { shareButtons } from "./share.js";
import { state, update, watch } from "./store.js";
import { boundView } from "./ui/bound.js";
import { segments } from "./ui/controls.js";
import { find, whenVisible } from "./ui/mount.js";
import { followLanguage, reveal, setAttributes, stepperIn } from "./ui/stepper.js";
import { Measurement } from "./work/measure.js";

/** @type {Map<string, () => HTMLElement>} For each lesson, what shows it and returns its figure. */
const openers = new Map();

/** @param {string} name */
export const showLesson = (name) => /** @type {() => HTMLElement} */ (openers.get(name))();

export function startFigures() {
  for (const figure of document.querySelectorAll("figure")) {
    if (figure.dataset.lessons) startFigure(figure, figure.dataset.lessons.split(" "));
  }
  for (const place of document.querySelectorAll("div")) {
    if (place.dataset.bound) startBound(place, lessonRun(place.dataset.bound).puzzle);
  }
}

/**
 * @param {HTMLElement} figure
 * @param {string[]} names
 */
function startFigure(figure, names) {
  const stepper = stepperIn(figure);
  let [shown] = names;
  const apply = () =>
    setAttributes(stepper, { ...lessonAttributes(shown), language: state.language });

  /** @param {string} name */
  const show = (name) => {
    shown = name;
    apply();
    figure.setAttribute("aria-label", LESSONS[name]);
    for (const about of figure.querySelectorAll("p")) about.hidden = about.dataset.about !== name;
    if (names.length > 1) render(chooser(names, name, show), find(".figure-head", figure));
    const links = [names.length > 1 ? ownPuzzleButton(name) : nothing, shareButtons(stepper, name)];
    render(links, find(".figure-foot", figure));
    return figure;
  };

  for (const name of names) openers.set(name, () => show(name));
  followLanguage(stepper);
  watch((change) => "language" in change && apply());
  show(shown);
}

/**
 * The four bugs share one place in the first row, and unfold into a second.
 * @param {string[]} names
 * @param {string} shown
 * @param {(name: string) => void} show
 */
function chooser(names, shown, show) {
  const [firstBug] = Object.keys(BUGS);
  const titles = Object.fromEntries(
    names.map((name) => (name in BUGS ? [firstBug, "Bug lab"] : [name, LESSONS[name]])),
  );
  const label = firstBug in titles ? "Activity" : "Strategy";
  return html`${segments(`lesson-${names[0]}`, label, titles, shown in BUGS ? firstBug : shown, show)}
  ${shown in BUGS ? segments("lesson-bug", "Bug", BUGS, shown, show) : nothing}`;
}

/** @param {string} name */
function ownPuzzleButton(name) {
  const go = () => {
    update({ settings: lessonRun(name).settings });
    reveal(find("#own-run"));
  };
  return html`<button class="link lead" @click=${go}>Do this on your own puzzle</button>`;
}

/**
 * @param {HTMLElement} place
 * @param {import("../engine.js").Puzzle} puzzle
 */
function startBound(place, puzzle) {
  const draw = () => render(boundView(puzzle, measurement.result), place);
  const measurement = new Measurement(draw);
  draw();
  whenVisible(place, () => measurement.start(puzzle, {}, Infinity));
}
