// Drives a <sudoku-stepper> as any page would: by its attributes, members and events.
import { createElement } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { frameElement } from "../../embed/query.js";
import { ATTRIBUTES } from "../../options/attributes.js";
import { tidy } from "../../options/schema.js";
import { modeOf, runKey } from "../figure.js";
import { place } from "../place.js";
import { VIEW_OPTIONS } from "../settings.js";

/**
 * @import { Figure } from "../../embed/query.js"
 * @typedef {import("../../index.js").SudokuStepper} Stepper
 *
 * @typedef {object} Listeners
 * @property {(name: string, value: string) => void} choose The user has set one of `CHOICES` in the widget. The
 *   value is empty if they have taken the choice back.
 * @property {() => void} [change] Its step or its error may have changed.
 */

/** The attributes that a widget sets on itself. */
const CHOICES = ["language", "speed", "entry", "feed", ...VIEW_OPTIONS];

/**
 * Where a figure of the page stands, if it is still of this run.
 * @param {string} name
 * @param {Record<string, string>} attributes
 */
export function stepOf(name, attributes) {
  const step = place.steps[name];
  return step?.run === runKey(attributes) ? step.position : undefined;
}

/** Shows figures on one widget, and keeps its step in the user's place. */
export class Driver {
  #name;
  #on;
  /** @type {Figure} */
  #shown = { attributes: {}, captions: [] };
  /** The place and the run whose step it has gone to. */
  #resumed = { place: /** @type {object | null} */ (null), run: "" };

  /**
   * @param {HTMLElement} element
   * @param {string} name Among the page's figures.
   * @param {Listeners} on
   */
  constructor(element, name, on) {
    this.stepper = /** @type {Stepper} */ (element);
    this.#name = name;
    this.#on = on;
    element.addEventListener("sudoku-step", (event) => {
      const { position } = /** @type {CustomEvent} */ (event).detail;
      place.steps[name] = { run: runKey(this.#shown.attributes), position };
      on.change?.();
    });
    element.addEventListener("sudoku-error", () => on.change?.());
    new MutationObserver((changes) => {
      // All are read first, since a listener draws the figure again.
      const chosen = CHOICES.filter((name) => changes.some((one) => one.attributeName === name))
        .map((name) => [name, element.getAttribute(name) ?? ""])
        .filter(([name, value]) => value !== (this.#shown.attributes[name] ?? ""));
      for (const [name, value] of chosen) on.choose(name, value);
    }).observe(element, { attributeFilter: CHOICES });
  }

  /**
   * Sets only what differs from the last figure, so that what the user changed in the widget stays.
   * @param {Figure} figure
   */
  show(figure) {
    const { stepper } = this;
    const [before, { attributes, captions, code }] = [this.#shown, figure];
    this.#shown = figure;
    for (const name of Object.keys({ ...before.attributes, ...attributes })) {
      const value = attributes[name];
      if (value === before.attributes[name]) continue;
      if (tidy(name, value, ATTRIBUTES[name]) === null) stepper.removeAttribute(name);
      else stepper.setAttribute(name, value);
    }
    if (code !== before.code) stepper.code = code || null;
    if (JSON.stringify(captions) !== JSON.stringify(before.captions))
      stepper.replaceChildren(...captions.map(frameElement));
    if (JSON.stringify(figure) !== JSON.stringify(before))
      queueMicrotask(() => this.#on.change?.());

    const run = runKey(attributes);
    if (this.#resumed.place === place && this.#resumed.run === run) return;
    this.#resumed = { place, run };
    // A search by hand opens at the reader's latest move, which may have been made in another tab.
    if (modeOf(attributes) === "hand") return;
    const position = stepOf(this.#name, attributes);
    if (position === undefined) return;
    const { substep = 0 } = place.steps[this.#name];
    if (position !== stepper.position || substep) stepper.seek(position);
    // Each of these starts from where the move before it ends.
    for (let line = 0; line < substep; line++) stepper.next();
  }
}

/**
 * @param {object} props
 * @param {Figure} props.figure
 * @param {string} props.name
 * @param {Listeners} props.on Those of the first drawing are kept.
 * @param {import("preact").RefObject<Stepper>} [props.stepper] Gets the element.
 */
export function StepperView({ figure, name, on, stepper }) {
  const own = useRef(/** @type {Stepper | null} */ (null));
  const ref = stepper ?? own;
  const driver = useRef(/** @type {Driver | null} */ (null));
  useLayoutEffect(() => {
    if (ref.current) (driver.current ??= new Driver(ref.current, name, on)).show(figure);
  });
  // The id keeps this widget's moves and answers apart from those of a lesson with the same puzzle.
  return createElement("sudoku-stepper", { ref, id: `${name}-stepper` });
}
