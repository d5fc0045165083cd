/** Tells the page what has happened: in order, and once each. */
export class Announcer {
  #host;
  /** @type {CustomEvent[]} */
  #outbox = [];
  #isSending = false;
  /** The position and frame that the page was last told of. */
  #place = "";
  #wasAtEnd = false;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
  }

  get hasAnnounced() {
    return this.#place !== "";
  }

  /** A new run has opened. */
  startAfresh() {
    this.#place = "";
    this.#wasAtEnd = false;
  }

  /** @param {import("../errors.js").SudokuError} error */
  noteError(error) {
    this.#note("sudoku-error", { ...error, message: error.message });
  }

  /**
   * @param {import("../player/session.js").Session} session
   * @returns {boolean} Whether it has come to a new place. The way there is nobody's business.
   */
  notePlace({ track, run, player }) {
    if (player.isSeeking) return false;
    const { frame, atEnd } = player;
    const place = `${track.position} ${frame}`;
    const detail = { position: track.position, event: run.event, frame };
    const isNew = place !== this.#place;
    if (isNew) this.#note("sudoku-step", detail);
    if (atEnd && !this.#wasAtEnd) this.#note("sudoku-end", detail);
    this.#place = place;
    this.#wasAtEnd = atEnd;
    return isNew;
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #note(type, detail) {
    this.#outbox.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** What a listener causes waits its turn, so that it neither overtakes nor recurses. */
  send() {
    if (this.#isSending) return;
    this.#isSending = true;
    for (let event; (event = this.#outbox.shift());) this.#host.dispatchEvent(event);
    this.#isSending = false;
  }
}
