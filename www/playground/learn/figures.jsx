// The article's figures: which lesson each shows, and the links under it.
import { render } from "preact";
import { listenersFor, pageLanguage } from "../language.js";
import { LESSONS, lessonAttributes, lessonRun, playAttributes } from "../lessons.js";
import { showTab, tabOf, viewOptionsOf } from "../place.js";
import { editListingButton, mendButton } from "../program/shortcuts.jsx";
import { navigate } from "../router.js";
import { figureMenu, shareButtons } from "../share.jsx";
import { Bound } from "../ui/bound.jsx";
import { segments } from "../ui/controls.jsx";
import { find } from "../ui/page.js";
import { Driver } from "../ui/stepper.jsx";
import { changeSettings } from "../workbench/puzzles.js";
import { ARTICLE, FIGURES } from "./article.js";
import { Faster } from "./faster.jsx";
import { BoxFormula } from "./pointing.jsx";
import { restoreReading } from "./reading.js";
import { Sharing } from "./sharing.jsx";

/** @type {Record<string, string>} What each figure with several lessons offers a choice of. */
const CHOICES = {
  "figure-billion": "Puzzle",
  "figure-race": "Comparison",
  "figure-candidates": "Strategy",
  "figure-domains": "Inference",
  "figure-hand": "Activity",
  "figure-no-undo": "Bug",
};

/** @type {Map<string, Driver>} By lesson. Each has a widget of its own, so its step outlasts a look at another tab. */
const drivers = new Map();

export function drawFigures() {
  restoreReading();
  for (const figure of FIGURES) drawFigure(figure);
  render(<Sharing />, find("#figure-sharing", ARTICLE));
  render(<BoxFormula />, find("#figure-formula", ARTICLE));
  render(<Faster />, find("#figure-faster", ARTICLE));
  render(mendButton(), find("#mend-button", ARTICLE));
  for (const holder of ARTICLE.querySelectorAll("div")) {
    if (holder.dataset.bound) render(<Bound lesson={holder.dataset.bound} />, holder);
  }
}

/** @param {(typeof FIGURES)[0]} figure */
function drawFigure({ element, id, lessons }) {
  const shown = tabOf(id, lessons);
  const current = find("sudoku-stepper", element);
  const isTaken = [...drivers.values()].some(({ stepper }) => stepper === current);
  const driver =
    drivers.get(shown) ??
    new Driver(
      isTaken ? document.createElement("sudoku-stepper") : current,
      id,
      listenersFor(shown),
    );
  drivers.set(shown, driver);
  const hasChoice = id in CHOICES;
  // Only a link can ask for this figure's other lesson, which is of the same run, so the cues hold for both.
  if (!hasChoice) driver.stepper.id = current.id;
  if (driver.stepper !== current) current.replaceWith(driver.stepper);
  driver.show({
    attributes: {
      ...lessonAttributes(shown),
      ...playAttributes(shown),
      ...viewOptionsOf(shown),
      language: pageLanguage(),
    },
    captions: [],
  });

  element.setAttribute("aria-label", LESSONS[shown]);
  for (const about of element.querySelectorAll("p")) about.hidden = about.dataset.about !== shown;
  if (hasChoice)
    render(
      segments(
        `lesson-${id}`,
        CHOICES[id],
        Object.fromEntries(lessons.map((one) => [one, LESSONS[one]])),
        shown,
        (lesson) => showTab(id, lesson),
      ),
      find(".figure-head", element),
    );
  const links = [
    hasChoice && ownPuzzleButton(shown),
    editListingButton(lessonRun(shown)),
    shareButtons(id, shown),
  ];
  render(figureMenu(links), find(".figure-foot", element));
}

/** @param {string} lesson */
function ownPuzzleButton(lesson) {
  const go = () => navigate("own-run", () => changeSettings(lessonRun(lesson).settings));
  return (
    <button class="link" onClick={go}>
      Do this on your own puzzle
    </button>
  );
}
