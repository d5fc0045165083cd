// Drives a <sudoku-stepper> as any page would: by its attributes, members and events.
import { createElement } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { frameElement } from "../../embed/query.js";
import { tidy } from "../../options/schema.js";
import { modeOf, runKey } from "../figure.js";
import { place } from "../place.js";

/**
 * @import { Figure } from "../../embed/query.js"
 * @typedef {import("../../element/element.js").SudokuStepper} Stepper
 *
 * @typedef {object} Listeners
 * @property {(language: string) => void} [language] The user has picked one in the widget.
 * @property {(speed: string) => void} [speed]
 * @property {(entry: string) => void} [entry] Empty if the user has taken the choice back.
 * @property {(feed: string) => void} [feed]
 * @property {() => void} [change] Its step or its error may have changed.
 */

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
      const { attributes } = this.#shown;
      const hasWork =
        modeOf(attributes) === "hand" || this.stepper.score?.answers.some(({ given }) => given);
      place.steps[name] = { run: runKey(attributes), position, hasWork };
      on.change?.();
    });
    element.addEventListener("sudoku-error", () => on.change?.());
    const picks = /** @type {const} */ (["language", "speed", "entry", "feed"]);
    new MutationObserver((changes) => {
      const isChanged = (/** @type {string} */ pick) =>
        changes.some(({ attributeName }) => attributeName === pick);
      // All are read first, since a listener draws the figure again.
      const picked = new Map(
        picks.filter(isChanged).map((pick) => [pick, element.getAttribute(pick)]),
      );
      for (const pick of picked.keys()) {
        const value = picked.get(pick) ?? "";
        if (value !== (this.#shown.attributes[pick] ?? "")) on[pick]?.(value);
      }
    }).observe(element, { attributeFilter: [...picks] });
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
      if (tidy(name, value) === null) stepper.removeAttribute(name);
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
    // Without the reader's work it would be another step, such as a quiz's end with no score.
    if (place.steps[this.#name]?.hasWork) return;
    const position = stepOf(this.#name, attributes);
    if (position !== undefined && position !== stepper.position) stepper.seek(position);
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
  return createElement("sudoku-stepper", { ref });
}
