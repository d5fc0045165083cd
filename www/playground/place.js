// Where the user is in this tab. Each entry of its history has a place of its own, which Back,
// Forward and a reload return to. None of it is the user's work.
import { changed } from "./changes.js";

/**
 * @typedef {object} Place
 * @property {"learn" | "own" | "code" | "embed" | "mark" | "submission"} view
 * @property {Record<string, number>} scroll By view.
 * @property {Record<string, string>} tabs What is chosen in each row of tabs.
 * @property {Record<string, { run: string, position: number, substep?: number }>} steps By figure.
 * @property {Record<string, import("./settings.js").ViewOptions>} viewOptions By lesson, and for "own" and "code".
 * @property {string} language That a link named, in place of the user's own choice.
 * @property {string} puzzle The id of the open one.
 * @property {{ id: string, settings: import("./settings.js").Settings } | null} run How this tab runs that puzzle.
 * @property {Load[]} loads How loading has gone from puzzle to puzzle, for Undo.
 * @property {Load[]} undoneLoads
 * @property {string} figure The id of the open one.
 * @property {string} program The id of the open one.
 * @property {string | null} subject What a new figure shows: a lesson, or "" for the open puzzle.
 *
 * @typedef {{ from: string, to: string, edits: number }} Load `edits` are those that it had on arrival.
 */

const STORAGE_KEY = "sudoku-stepper.places";
/** Browsers keep about half as many entries. */
const MOST_PLACES = 100;

/** @type {Place} Another object after each arrival. */
export let place = {
  view: "learn",
  scroll: {},
  tabs: {},
  steps: {},
  viewOptions: {},
  language: "",
  puzzle: "",
  run: null,
  loads: [],
  undoneLoads: [],
  figure: "",
  program: "",
  subject: null,
};

/** @type {Map<number, Place>} By the key in each entry's state, which may be set only so often. */
let places = new Map();

export function startPlaces() {
  history.scrollRestoration = "manual";
  try {
    places = new Map(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]"));
  } catch {
    // Each entry then opens what its address names.
  }
  addEventListener("scroll", () => (place.scroll[place.view] = scrollY));
  addEventListener("pagehide", () => {
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...places].slice(-MOST_PLACES)));
    } catch {
      // As above.
    }
  });
}

/**
 * Takes up the place of the history's current entry. A new entry starts from the one before.
 * @returns {boolean} Whether the user has been here before.
 */
export function enterPlace() {
  const known = places.get(history.state?.place);
  const key = known ? history.state.place : Math.random();
  place = structuredClone({ ...place, language: "", ...known });
  places.set(key, place);
  if (!known) history.replaceState({ place: key }, "");
  return Boolean(known);
}

/** @param {Partial<Place>} change */
export function move(change) {
  Object.assign(place, change);
  changed();
}

/**
 * What is chosen in a row of tabs.
 * @param {string} row
 * @param {string[]} choices The first is the usual one.
 */
export const tabOf = (row, choices) =>
  choices.includes(place.tabs[row]) ? place.tabs[row] : choices[0];

/**
 * @param {string} row
 * @param {string} choice
 */
export const showTab = (row, choice) => move({ tabs: { ...place.tabs, [row]: choice } });

/** @param {string} widget A lesson, "own" or "code". */
export const viewOptionsOf = (widget) => place.viewOptions[widget] ?? {};

/**
 * @param {string} widget
 * @param {string} name
 * @param {string} value Empty to take the choice back.
 */
export function chooseViewOption(widget, name, value) {
  const chosen = Object.entries({ ...viewOptionsOf(widget), [name]: value });
  place.viewOptions[widget] = Object.fromEntries(chosen.filter(([, one]) => one));
  changed();
}

/** Once the user has moved on from a link, the address no longer names it. */
export function leaveLink() {
  if (location.hash.includes("=")) history.replaceState(history.state, "", `#${place.view}`);
}
