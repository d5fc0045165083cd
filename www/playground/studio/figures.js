// What can be done to the user's figures. A figure has its own copy of its run, so its captions stay true.
import { writeQuery } from "../../embed/query.js";
import { eventOrderVersion } from "../../engine.js";
import { runAttributes, runKey } from "../figure.js";
import { packPuzzle } from "../formats/puzzle.js";
import { pageLanguage } from "../language.js";
import { LESSONS, lessonAttributes } from "../lessons.js";
import { move, place, viewOptionsOf } from "../place.js";
import { VIEW_OPTIONS } from "../settings.js";
import { shelf } from "../shelf/index.js";
import { currentPuzzle } from "../workbench/open-puzzle.js";

/** @import { FigureDocument } from "../formats/documents.js" */

/**
 * A figure that is not on the shelf yet.
 * @param {string} subject A lesson, or "" for the open puzzle.
 * @returns {FigureDocument}
 */
function newFigure(subject) {
  const { name, board, settings } = currentPuzzle();
  const language = pageLanguage();
  const run = subject ? lessonAttributes(subject) : runAttributes(board, settings);
  const attributes = {
    ...run,
    ...viewOptionsOf(subject || "own"),
    ...(language && { language }),
    version: String(eventOrderVersion()),
  };
  return {
    id: "",
    kind: "figure",
    name: subject ? LESSONS[subject] : name,
    updated: 0,
    attributes,
    captions: [],
  };
}

/** The open one; or, where the user has yet to choose, the latest. */
export function currentFigure() {
  const latest = () => (place.subject === null ? shelf.list("figure")[0] : undefined);
  return shelf.getOpen("figure", place.figure) ?? latest() ?? newFigure(place.subject ?? "");
}

/** @param {string} id */
export const openFigure = (id) => move({ figure: id });

/** @param {string} subject */
export const startFigure = (subject) => move({ figure: "", subject });

/**
 * Opens the user's figure of this run, or a new one.
 * @param {string} subject
 * @param {number} [position] Where its preview is to stand.
 */
export function openFigureOf(subject, position = 0) {
  const run = runKey(newFigure(subject).attributes);
  const made = shelf.list("figure").find(({ attributes }) => runKey(attributes) === run);
  // An author's captions may all lie elsewhere.
  if (!made) place.steps.preview = { run, position };
  place.scroll.embed = 0;
  move({ figure: made?.id ?? "", subject });
}

/**
 * Opens a figure beside the user's others.
 * @param {import("../../embed/query.js").Figure} figure
 */
export function bringFigure(figure) {
  const twin = shelf.list("figure").find((one) => writeQuery(one) === writeQuery(figure));
  const label = { id: "", name: "From a link", updated: Date.now() };
  openFigure(twin?.id ?? shelf.put({ ...figure, ...label, kind: "figure" }));
}

/** @param {Partial<FigureDocument>} change */
export const revise = (change) =>
  openFigure(shelf.put({ ...currentFigure(), ...change, updated: Date.now() }));

/**
 * @param {Record<string, string | null>} change Null takes an attribute away.
 * @param {Partial<FigureDocument>} [more] What else changes with them.
 */
export function setAttributes(change, more) {
  const { version, ...all } = { ...currentFigure().attributes, ...change };
  const kept = Object.entries({ ...all, version }).filter(([, value]) => typeof value === "string");
  revise({ ...more, attributes: Object.fromEntries(/** @type {[string, string][]} */ (kept)) });
}

/**
 * Starts a figure of a lesson's run, without the lesson's words.
 * @param {import("../lessons.js").Run} run
 */
export function startOwnFigure({ puzzle, settings }) {
  const { name, attributes } = currentFigure();
  const kept = Object.entries(attributes).filter(([name]) =>
    ["language", "theme", "origin", "lines", "names", ...VIEW_OPTIONS].includes(name),
  );
  const own = { ...runAttributes(packPuzzle(puzzle), settings), ...Object.fromEntries(kept) };
  revise({ id: "", name: `${name}, in my words`, attributes: own, captions: [] });
}
