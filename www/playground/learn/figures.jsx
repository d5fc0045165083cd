// The article's figures: which lesson each shows, and the links under it.
import { render } from "preact";
import { listenersFor, pageLanguage } from "../language.js";
import { LESSONS, lessonAttributes, lessonRun } from "../lessons.js";
import { showTab, tabOf, viewOptionsOf } from "../place.js";
import { editListingButton, mendButton } from "../program/shortcuts.jsx";
import { navigate } from "../router.js";
import { shareButtons } from "../share.jsx";
import { Bound } from "../ui/bound.jsx";
import { segments } from "../ui/controls.jsx";
import { find } from "../ui/page.js";
import { Driver } from "../ui/stepper.jsx";
import { changeSettings } from "../workbench/puzzles.js";
import { ARTICLE, FIGURES } from "./article.js";

/** @type {Record<string, string>} What each figure with several lessons offers a choice of. */
const CHOICES = {
  "figure-candidates": "Strategy",
  "figure-domains": "Inference",
  "figure-race": "Activity",
  "figure-no-undo": "Bug",
};

/** @type {Map<string, Driver>} By lesson. Each has a widget of its own, so its step outlasts a look at another tab. */
const drivers = new Map();

export function drawFigures() {
  for (const figure of FIGURES) drawFigure(figure);
  render(mendButton(), find("#mend-button", ARTICLE));
  for (const place of ARTICLE.querySelectorAll("div")) {
    if (place.dataset.bound) render(<Bound lesson={place.dataset.bound} />, place);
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
  if (driver.stepper !== current) current.replaceWith(driver.stepper);
  driver.show({
    attributes: { ...lessonAttributes(shown), ...viewOptionsOf(shown), language: pageLanguage() },
    captions: [],
  });

  element.setAttribute("aria-label", LESSONS[shown]);
  for (const about of element.querySelectorAll("p")) about.hidden = about.dataset.about !== shown;
  const hasChoice = lessons.length > 1;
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
  render(links, find(".figure-foot", element));
}

/** @param {string} lesson */
function ownPuzzleButton(lesson) {
  const go = () => navigate("own-run", () => changeSettings(lessonRun(lesson).settings));
  return (
    <button class="link lead" onClick={go}>
      Do this on your own puzzle
    </button>
  );
}
