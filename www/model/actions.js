// What the views' buttons and the keys do.

/**
 * @import { Sliced } from "../scheduler.js"
 * @import { Session } from "../player/session.js"
 *
 * @typedef {object} Controller
 * @property {HTMLElement} host
 * @property {(change: (session: Session) => unknown) => unknown} act
 * @property {() => void} redraw
 *
 * @typedef {ReturnType<typeof actionsOf>} Actions
 */

/** @param {Controller} controller */
export function actionsOf(controller) {
  const { host } = controller;
  /** @param {(session: Session) => unknown} change */
  const act = (change) => void controller.act(change);
  /** @param {(session: Session) => Sliced | void} work Nothing, if there is no move to make. */
  const move = (work) =>
    act((session) => {
      const sliced = work(session);
      if (!sliced) return;
      session.player.pause();
      session.player.start(sliced);
    });

  return {
    /** Changes something, and shows the result. */
    act,
    /** Stops play, and makes a move that may take long. */
    move,
    redraw: () => controller.redraw(),
    next: () => move((session) => session.by(1)),
    previous: () => move((session) => session.by(-1)),
    start: () => move(({ player }) => player.toEdge(-1)),
    end: () => move(({ player }) => player.toEdge(1)),
    reset: () => move((session) => session.reset()),
    play: () => act(({ player }) => player.play()),
    pause: () => act(({ player }) => player.pause()),
    toggle: () => act(({ player }) => (player.playing ? player.pause() : player.play())),
    cancel: () => act(({ player }) => player.cancel()),
    /** @param {number} position */
    seek: (position) => move(({ player }) => player.roamTo(position)),
    /** @param {number} index */
    toFrame: (index) => move(({ player }) => player.toFrame(index)),

    // Attributes are the state, so a page can read what the learner chose.
    /** @type {(name: string, value: string) => void} */
    choose: (name, value) => host.setAttribute(name, value),
  };
}
