// A compiled program's calls, and what they say of its undefined behaviour.
import { subscriptOf } from "../typed/stores.js";
import { scalarParamsOf } from "./instrument.js";
import { decoded } from "./recorder.js";

/**
 * @import { Failure } from "../protocol.js"
 * @import { Node } from "../tree.js"
 * @import { Site } from "./instrument.js"
 */

/** A frame is its function's site, its caller's, the count of changes then, and five arguments. */
const WIDTH = 8;
/** Browsers run out of their own stack some way past this, each at a different depth. */
export const DEEPEST = 3000;

/** @param {unknown} value */
export const textOf = (value) => (typeof value === "string" ? `'${value}'` : String(value ?? "…"));

export class Frames {
  depth = 0;
  #all = new Int32Array((DEEPEST + 1) * WIDTH);
  #sites;

  /** @param {Site[]} sites */
  constructor(sites) {
    this.#sites = sites;
  }

  /** @type {(site: number, caller: number, changes: number, a: number, b: number, c: number, d: number, e: number) => void} */
  push(site, caller, changes, a, b, c, d, e) {
    const all = this.#all;
    const at = this.depth++ * WIDTH;
    all[at] = site;
    all[at + 1] = caller;
    all[at + 2] = changes;
    all[at + 3] = a;
    all[at + 4] = b;
    all[at + 5] = c;
    all[at + 6] = d;
    all[at + 7] = e;
  }

  /** @returns {number} The caller's site. */
  pop() {
    return this.#all[--this.depth * WIDTH + 1];
  }

  /** @param {number} [level] */
  at(level = this.depth - 1) {
    if (level < 0) return undefined;
    const [number, caller, changes, ...values] = this.#all.subarray(
      level * WIDTH,
      (level + 1) * WIDTH,
    );
    const { routine, names } = this.#sites[number];
    const args = values.slice(0, names.length - 1).map(decoded);
    return { number, routine, changes, args, caller: level ? this.#sites[caller] : undefined };
  }

  /** The lines from which the innermost calls were made. */
  get lines() {
    const count = Math.min(this.depth, 100);
    return Array.from(
      { length: count },
      (_, up) => this.at(this.depth - 1 - up)?.caller?.line ?? [],
    ).flat();
  }

  /**
   * @param {number} level
   * @returns {Node | undefined} The call that made a frame. A loop's step is not in the statement that ran last.
   */
  #callAt(level) {
    const { caller, routine } = this.at(level) ?? {};
    const around = caller ? [caller.node, ...caller.node.ancestors] : [];
    return around.flatMap((one) => one.find("call")).find(({ callee }) => callee === routine?.name);
  }

  /** The innermost call with its numbers, as in `solve(…, 0, 9)`, and where it was made. */
  get call() {
    const { routine, args = [], caller } = this.at() ?? {};
    if (!routine) return { text: "" };
    const scalars = scalarParamsOf(routine);
    const values = routine.params.map((param) => textOf(args[scalars.indexOf(param)]));
    const origin = caller && { line: this.#lineOf(this.#callAt(this.depth - 1), caller), text: "" };
    return { text: `${routine.name}(${values.join(", ")})`, origin };
  }

  /** @type {(node: Node | undefined, near: Site) => number} */
  #lineOf(node, near) {
    return node ? node.source.slice(0, node.from).split("\n").length : near.line;
  }

  /**
   * @param {Site} site
   * @param {number} index
   * @param {number} length
   * @param {number} outer The index of the row, if it is an item of one.
   * @returns {Failure}
   */
  outside({ node, line }, index, length, outer) {
    const { holder, key } = /** @type {import("../typed/stores.js").Subscript} */ (
      subscriptOf(node)
    );
    const row = subscriptOf(holder);
    const text = `${row ? `${row.holder.text}[${outer}]` : holder.text}[${index}]`;
    const cause = index < 0 ? "beforeStart" : row ? "pastRow" : "pastEnd";
    return { cause, text, line, length, origin: this.#originOf(key, index) };
  }

  /**
   * Follows a value up through the calls that only passed it on.
   * @param {Node} key
   * @param {number} value
   * @returns {Failure["origin"]}
   */
  #originOf(key, value) {
    let origin;
    for (let level = this.depth - 1, passed = key; level > 0; level--) {
      const { routine, args = [], caller } = this.at(level) ?? {};
      const param = routine?.params.find(({ name }) => name === passed.text);
      const argument = routine && param && this.#callAt(level)?.args[routine.params.indexOf(param)];
      if (!argument || !caller || args[scalarParamsOf(routine).indexOf(param)] !== value) break;
      const text = argument.is("number") ? `${value}` : `${argument.text} = ${value}`;
      [origin, passed] = [{ line: this.#lineOf(argument, caller), text }, argument];
    }
    return origin;
  }
}
