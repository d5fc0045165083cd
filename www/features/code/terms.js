// What a widget in `mode="code"` has been asked to run, and how that becomes its plan.
import { failure, quote } from "../../errors.js";
import { PUZZLES } from "../../lessons/puzzles.js";
import { OPTIONS, tidy } from "../../options/schema.js";
import { lineOfPuzzle } from "../../wording/words.js";
import { Desk } from "./desk.js";
import { Draft } from "./draft.js";
import { STARTERS } from "./lessons.js";

/**
 * @import { Source } from "../../element/model.js"
 * @import { Settings } from "../../options/settings.js"
 *
 * @typedef {ReturnType<typeof termsOf>} Terms
 */

/** @type {WeakMap<object, Desk>} By widget. */
const desks = new WeakMap();
/** @type {WeakMap<object, Draft>} By widget. */
const drafts = new WeakMap();

/**
 * @param {Settings} settings
 * @param {Source} source
 * @returns {Draft | undefined} Nothing where the page keeps the reader's code itself.
 */
function draftOf({ storage }, source) {
  const host = /** @type {import("../../element/element.js").SudokuStepper | undefined} */ (
    source.host
  );
  if (!host || storage === "none") return undefined;
  const draft = drafts.get(host) ?? new Draft(host);
  drafts.set(host, draft);
  draft.update(source);
  return draft;
}

/**
 * @param {Settings} settings
 * @param {Source} source
 */
function termsOf({ plan, language, lesson, detail }, { attribute, code, words }) {
  const given = (/** @type {string} */ name) => tidy(name, attribute(name));
  /** @type {<T extends string>(name: "reads", choices: T[]) => T} */
  const oneOf = (name, choices) => {
    const value = given(name) ?? OPTIONS[name].usual;
    const choice = choices.find((one) => one === value.toLowerCase());
    if (choice) return choice;
    const values = { name, value: quote(value), choices: choices.join(", ") };
    throw failure("option", words.say("error.choice", values));
  };
  const starter = STARTERS[given("lesson") ?? lesson ?? ""]?.[language];
  return {
    code: code?.text ?? starter ?? "",
    language,
    puzzle: plan.puzzle.trim() && plan.puzzle,
    box: plan.box,
    reads: oneOf("reads", ["program", "log", "answer"]),
    detail,
    entry: given("entry"),
    feed: given("feed"),
    python: given("python"),
    sandbox: given("sandbox"),
  };
}

/** @type {NonNullable<import("../feature.js").Mode["amend"]>} */
export function amend(settings, source) {
  const terms = termsOf(settings, source);
  const draft = draftOf(settings, source);
  terms.code = draft?.code ?? terms.code;
  const widget = source.host ?? source;
  const desk = desks.get(widget) ?? new Desk(source, terms);
  desks.set(widget, Object.assign(desk, { source, terms, draft }));

  const { take } = desk;
  const shown = take
    ? { puzzle: lineOfPuzzle(take.puzzle), box: take.puzzle.box ?? null, serial: desk.serial }
    : { puzzle: terms.puzzle || PUZZLES.classic };
  // Frames, a range and a step name the steps of a run that is known beforehand.
  const whole = { frames: [], range: /** @type {[number, number]} */ ([0, Infinity]) };
  return {
    ...settings,
    desk,
    slot: draft?.slot,
    step: null,
    plan: { ...settings.plan, ...whole, ...shown },
  };
}
