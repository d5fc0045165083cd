// The call that the reader has chosen, whose own variables are shown.
import { callDepth } from "../../tracks/depth.js";

/**
 * @import { Scene } from "../../model/scene.js"
 * @import { Able } from "../../tracks/track.js"
 */

export class Choice {
  #track;
  #chosen = { position: -1, depth: 0 };

  /** @param {Able<"stack">} track */
  constructor(track) {
    this.#track = track;
  }

  /** Until the run moves. */
  get depth() {
    return this.#chosen.position === this.#track.position ? this.#chosen.depth : undefined;
  }

  /** @param {number} depth */
  toggle(depth) {
    this.#chosen = { position: depth === this.depth ? -1 : this.#track.position, depth };
  }

  /**
   * The calls that are open. As an answer passes up, that is fewer than at the last event.
   * @param {Scene} scene
   */
  callsIn({ depth = Infinity }) {
    return this.#track.stack().slice(0, depth + 1);
  }

  next() {
    this.#chosen.position = -1;
    return undefined;
  }

  previous = this.next;
  onSeek = this.next;
}

/**
 * @param {Scene} scene
 * @param {Choice} choice
 * @returns {Partial<Scene>}
 */
export function showChosen(scene, choice) {
  const { depth = -1 } = choice;
  const call = depth >= 0 && choice.callsIn(scene)[depth];
  if (!call) return {};
  const { row, col, digit, reason } = call;
  const isWaiting = depth < (scene.depth ?? callDepth(scene.track?.event));
  const trace = { mark: reason ? "recurse-forced" : "recurse", values: { row, col, digit } };
  /** @type {import("../../canvas/board-painter.js").Layer} */
  const layer = { over: (pen) => pen.frame(call, "ink", { thickness: 2, inset: 0.02 }) };
  return {
    call,
    code: scene.code && isWaiting ? { ...scene.code, trace } : scene.code,
    pictures: scene.pictures.map((one) => ({ ...one, layers: [...(one.layers ?? []), layer] })),
  };
}
