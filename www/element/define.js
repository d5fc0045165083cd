// A page may load several builds, in any order. The first defines the tag, and the largest drives it.
import { SudokuStepper } from "./element.js";
import { offer } from "./shared.js";

/** The number is the version of `Build`, so that builds that can't work together leave each other be. */
const OFFER = Symbol.for("sudoku-stepper.offer.2");

/** @param {import("../model/registry.js").Build} build */
export function define(build) {
  offer(build);
  if (!globalThis.customElements) return;
  const defined = customElements.get("sudoku-stepper");
  if (defined) return Reflect.get(defined, OFFER)?.(build);
  Reflect.set(SudokuStepper, OFFER, offer);
  customElements.define("sudoku-stepper", SudokuStepper);
}
