/** Tells the page what has happened: in order, and once each. */
export class Announcer {
  #host;
  /** @type {CustomEvent[]} */
  #outbox = [];
  #isSending = false;
  /** @type {object | null} The run that the page was last told of. */
  #session = null;
  /** Its position and frame. */
  #place = "";
  #wasAtEnd = false;
  /** @type {string[]} The messages of the errors that stand. */
  #errors = [];

  /** @param {EventTarget} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * Notes what is new in the model.
   * @param {import("../model/model.js").Model} model
   * @returns {boolean} Whether its run has gone from one place to another. The way there is
   *   nobody's business.
   */
  note({ session, errors }) {
    if (session !== this.#session) {
      this.#session = session;
      this.#place = "";
      this.#wasAtEnd = false;
      if (session) this.#errors = [];
    }
    for (const error of errors.filter(({ message }) => !this.#errors.includes(message)))
      this.#post("sudoku-error", { ...error, message: error.message });
    this.#errors = errors.map(({ message }) => message);

    if (!session || session.player.isSeeking) return false;
    const { position, event } = session.track;
    const { frame, atEnd } = session.player;
    const [before, place] = [this.#place, `${position} ${frame}`];
    if (place !== before) this.#post("sudoku-step", { position, event, frame });
    if (atEnd && !this.#wasAtEnd) {
      this.#post("sudoku-end", { position, event, frame });
      if (session.score) this.#post("sudoku-score", session.score);
    }
    this.#place = place;
    this.#wasAtEnd = atEnd;
    return before !== "" && place !== before;
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #post(type, detail) {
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
