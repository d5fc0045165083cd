// Opens what the address names: a view, a part of one, a lesson, or a share link.
import { runKey } from "./figure.js";
import { readLink } from "./formats/link.js";
import { packPuzzle } from "./formats/puzzle.js";
import { ARTICLE, figureOf } from "./learn/article.js";
import { LESSONS, lessonAttributes } from "./lessons.js";
import { messageOf } from "./message.js";
import { notify } from "./notices.jsx";
import { enterPlace, place, startPlaces } from "./place.js";
import { bringProgram } from "./program/programs.js";
import { bringFigure } from "./studio/figures.js";
import { reveal } from "./ui/page.js";
import { bring, hasClash } from "./workbench/puzzles.js";

/** @import { Place } from "./place.js" */

/** @type {Record<string, [Place["view"], tab?: string]>} Anchors that are not in the article. */
const ANCHORS = {
  learn: ["learn"],
  own: ["own"],
  "own-run": ["own", "watch"],
  code: ["code"],
  embed: ["embed"],
  homework: ["code"],
  mark: ["mark"],
  submission: ["submission"],
};
for (const id of ["source", "editor", "verdict", "cost", "copy-out"]) ANCHORS[id] = ["own", "edit"];
for (const id of ["studio-options", "preview", "captions", "outputs"]) ANCHORS[id] = ["embed"];

export function startRouter() {
  startPlaces();
  addEventListener("popstate", () => arrive());
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest('a[href^="#"]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(/** @type {HTMLAnchorElement} */ (link).hash.slice(1));
  });
  arrive();
}

/**
 * @param {string} fragment
 * @param {() => void} [prepare] Changes the new place, and leaves the one that Back returns to.
 */
export function navigate(fragment, prepare) {
  history[location.hash === `#${fragment}` ? "replaceState" : "pushState"](
    null,
    "",
    `#${fragment}`,
  );
  arrive(prepare);
}

/** @param {() => void} [prepare] */
function arrive(prepare) {
  const isReturn = enterPlace();
  const fragment = location.hash.slice(1);
  const { scroll, view } = place;
  const scrolled = { ...scroll };
  const isLink = fragment.includes("=");
  const [notice, target] = isLink
    ? openLink(fragment, isReturn)
    : ["", isReturn ? "" : openAnchor(fragment)];
  prepare?.();
  notify("link", notice);

  const arrival = place;
  // By then each widget has taken its room.
  requestAnimationFrame(() => {
    if (place !== arrival) return;
    const part = target && document.getElementById(target);
    const folded = part && part.closest("details");
    if (folded) folded.open = true;
    if (part) return reveal(part);
    scrollTo(0, scrolled[place.view] ?? 0);
    const heading = document.querySelector("h1");
    if (heading && place.view !== view) reveal(heading, false);
  });
}

/**
 * @param {string} fragment
 * @returns {string} The id of the part to go to, or nothing for where the user last was in the view.
 */
function openAnchor(fragment) {
  // A mail or a chat may take the sentence's full stop or bracket for part of the address.
  const name = /^[a-z-]*/.exec(fragment)?.[0] ?? "";
  if (Object.hasOwn(ANCHORS, name)) {
    const [view, tab] = ANCHORS[name];
    place.view = view;
    if (tab) place.tabs.own = tab;
    return name === view ? "" : name;
  }
  place.view = "learn";
  const figure = Object.hasOwn(LESSONS, name) ? showLesson(name) : "";
  return name && ARTICLE.querySelector(`#${CSS.escape(name)}`) ? name : figure;
}

/**
 * @param {string} lesson
 * @returns {string} The id of its figure.
 */
function showLesson(lesson) {
  const { id } = figureOf(lesson);
  place.tabs[id] = lesson;
  return id;
}

/**
 * @param {string} fragment
 * @param {boolean} isReturn The step and the tab are then those that the user left.
 * @returns {[notice: string, target: string]}
 */
function openLink(fragment, isReturn) {
  let link;
  try {
    link = readLink(fragment);
  } catch (error) {
    return [`This link could not be opened. ${messageOf(error)} Nothing of yours was changed.`, ""];
  }
  if ("program" in link) {
    place.view = "code";
    if (!isReturn) place.viewOptions.code = link.view;
    bringProgram("From a link", link.program);
    return ["", ""];
  }
  if ("figure" in link) {
    place.view = "embed";
    bringFigure(link.figure);
    return ["", ""];
  }
  const notice = link.stale
    ? "This link counts its steps as another version of Sudoku Stepper does, so its run opens at the start."
    : "";
  const target = isReturn ? "" : goToLink(link);
  // Last, since it draws the page, and a figure goes to its step only when it is first drawn.
  if ("puzzle" in link)
    bring(link.puzzle, { name: "From a link", origin: "link", settings: link.settings });
  return [notice, target];
}

/**
 * @param {Exclude<ReturnType<typeof readLink>, { program: unknown } | { figure: unknown }>} link
 * @returns {string} The id of its figure.
 */
function goToLink(link) {
  place.language = link.language;
  place.viewOptions["lesson" in link ? link.lesson : "own"] = link.view;
  const { step: position, substep } = link;
  if ("lesson" in link) {
    const id = showLesson(link.lesson);
    place.view = "learn";
    place.steps[id] = { run: runKey(lessonAttributes(link.lesson)), position, substep };
    return id;
  }
  place.view = "own";
  place.tabs.own = hasClash(link.puzzle) ? "edit" : "watch";
  place.steps.own = {
    run: runKey({ ...packPuzzle(link.puzzle), ...link.settings }),
    position,
    substep,
  };
  return "own-run";
}
