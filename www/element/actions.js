// What the views' buttons and the keys do.
import { program } from "../listings/index.js";

/**
 * @import { Cell, Query } from "../engine.js"
 * @import { Answer } from "../lab/quiz.js"
 * @import { DEBUG_MOVES } from "../player/moves.js"
 * @import { Sliced } from "../player/scheduler.js"
 * @import { Session } from "../player/session.js"
 * @import { Controller } from "./controller.js"
 */

/**
 * The events that run a line with this mark.
 * @param {string} mark
 * @returns {Query}
 */
function queryOf(mark) {
  const [name, unit] = mark.split("-");
  const forcedKind = { force: "lock", unforce: "backtrack" }[name];
  return /** @type {Query} */ ({ kind: forcedKind ?? name, forced: Boolean(forcedKind), unit });
}

/** @param {Controller} controller */
export function actionsOf(controller) {
  const { host, model } = controller;
  /** @param {(session: Session) => unknown} change */
  const act = (change) => controller.act(change);
  /** @param {(session: Session) => Sliced} work */
  const move = (work) =>
    act((session) => {
      session.player.pause();
      session.player.start(work(session));
    });
  /** @param {Answer} part */
  const answer = (part) => move((session) => session.answer(part));

  return {
    next: () => move((session) => session.by(1)),
    previous: () => move((session) => session.by(-1)),
    start: () => move(({ player }) => player.toEdge(-1)),
    end: () => move(({ player }) => player.toEdge(1)),
    reset: () =>
      move(({ player, quiz }) => {
        quiz?.clear();
        return player.toEdge(-1);
      }),
    play: () => act(({ player }) => player.play()),
    playBackwards: () => act(({ player }) => player.play(-1)),
    pause: () => act(({ player }) => player.pause()),
    toggle: () => act(({ player }) => (player.playing ? player.pause() : player.play())),
    cancel: () => act(({ player }) => player.cancel()),
    /** @param {number} position */
    seek: (position) => move(({ player }) => player.to(position)),
    /** @param {number} index */
    toFrame: (index) => move(({ player }) => player.toFrame(index)),
    /** @param {number} factor */
    zoom: (factor) => act(({ timeline }) => timeline.zoom(factor)),
    toggleScan: () => act(({ timeline }) => timeline.toggleScan()),
    toggleTree: () => act(() => (model.isTreeOpen = !model.isTreeOpen)),

    /** @param {keyof typeof DEBUG_MOVES} name */
    debug: (name) => move((session) => session.debug(name)),
    blame: () => move((session) => session.blame()),
    /** @param {string[]} marks */
    breakOnMarks: (marks) =>
      act((session) => session.toggleBreakpoint(marks[0], marks.map(queryOf))),
    clearBreakpoints: () => act((session) => session.clearBreakpoints()),
    answer,
    /** @param {Cell} cell */
    pick(cell) {
      const question = model.session?.question;
      if (question && question.type !== "outcome") answer({ cell });
      else act((session) => session.toggleBreakpoint(`${cell.row},${cell.col}`, [cell]));
    },

    // Attributes are the state, so a page can read what the learner chose.
    /** @param {number} speed */
    setSpeed: (speed) => host.setAttribute("speed", speed === Infinity ? "max" : String(speed)),
    /** @param {{ target: HTMLSelectElement }} event */
    setLanguage: (event) => host.setAttribute("language", event.target.value),

    async copy() {
      const { session, settings } = model;
      if (!session) return;
      const { plan, run, givens } = session;
      const choice = {
        ...plan,
        language: settings.language,
        strategy: plan.strategies[0],
        size: run.size,
        box: run.box,
      };
      const copied = await copyText(program(choice, givens));
      /** @param {typeof model.copyState} state */
      const show = (state) => {
        model.copyState = state;
        controller.draw();
      };
      show(copied ? "code.copied" : "code.copyFailed");
      setTimeout(show, 2000, "code.copy");
    },
  };
}

/** @param {string} text */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http pages and most iframes have no clipboard API, but still allow a copy command.
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply, true);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply, true);
    return copied;
  }
}
