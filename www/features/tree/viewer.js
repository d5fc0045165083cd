// How the reader is looking at the tree: as a picture or as text, and at which node.
import { Flame } from "./flame.js";
import { Gestures } from "./gestures.js";
import { MOST_EVENTS, layoutOf } from "./nodes.js";

/**
 * @import { Scene } from "../../model/scene.js"
 * @import { StepEvent } from "../../engine.js"
 * @import { Session } from "../../player/session.js"
 *
 * @typedef {{ text: string, depth: number, position: number, event: StepEvent }} Item A node or a bar.
 */

/** A part of the run that is on show has been scanned, so its boards are near. */
const PEEK_MS = 30;

export class Viewer {
  isText = false;
  /** @type {(Item & { board: Uint8Array }) | null} */
  pointed = null;
  gestures = new Gestures();
  #track;
  #prefersTidy;

  /**
   * @param {Session} session
   * @param {boolean} prefersTidy Whether a short run is drawn as a tree.
   */
  constructor(session, prefersTidy) {
    this.#track = session.track;
    this.#prefersTidy = prefersTidy;
    this.flame = session.track.survey && new Flame(session);
  }

  /** One for each board, or null if any has too much to draw. */
  get layouts() {
    const all = this.#prefersTidy ? (this.#track.histories?.(MOST_EVENTS).map(layoutOf) ?? []) : [];
    const layouts = all.filter((one) => one !== null);
    return all.length && layouts.length === all.length ? layouts : null;
  }

  /** The flame chart, while it is on show. */
  get chart() {
    return this.layouts ? undefined : this.flame;
  }

  /** @param {Item | null} item */
  point(item) {
    const board = item && this.#track.boardAt?.(item.position, PEEK_MS);
    this.pointed = board ? { ...item, board } : null;
  }

  prepareChart() {
    return Boolean(this.chart?.survey());
  }

  onMove() {
    this.pointed = null;
    this.flame?.follow();
  }

  free() {
    this.flame?.free();
  }
}

/**
 * @param {Scene} scene
 * @param {Viewer} viewer
 * @returns {Partial<Scene>}
 */
export function showPointed({ pictures: [picture, ...others] }, { pointed }) {
  if (!pointed) return {};
  const { size, box, givens, origin } = picture;
  const { board: cells, event, text } = pointed;
  return { caption: text, pictures: [{ size, box, givens, origin, cells, event }, ...others] };
}
