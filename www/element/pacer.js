import { schedule } from "../scheduler.js";

/** In fast play a costly draw is followed by a rest so many times as long, to leave the page room. */
const REST_PER_DRAW = 6;

/** Decides when a widget works and when it is drawn. Off screen, it does only what a script awaits. */
export class Pacer {
  /** @type {Window | null} The window in which the widget is on screen. */
  #screen = null;
  #waiters = 0;
  #model;
  #update;
  #animate;
  #tickRequest = 0;
  #lastTick = 0;
  #restUntil = 0;
  /** Whether the session has changed since it was drawn. */
  #isStale = false;
  #hasTimeline = false;

  /**
   * @param {import("../model/model.js").Model} model
   * @param {() => void} update
   * @param {() => boolean} animate Paints the boards, and says whether they are still moving.
   */
  constructor(model, update, animate) {
    this.#model = model;
    this.#update = update;
    this.#animate = animate;
  }

  get isVisible() {
    return this.#screen !== null;
  }

  /** @param {Window | null} screen Null when it is out of sight. */
  showIn(screen) {
    this.#screen?.cancelAnimationFrame(this.#tickRequest);
    this.#tickRequest = 0;
    this.#screen = screen;
  }

  /**
   * Keeps a move going, on screen or off, until a script has what it waits for.
   * @param {unknown} arrival
   */
  async waitFor(arrival) {
    this.#waiters++;
    this.resume();
    await arrival;
    this.#waiters--;
  }

  /** @param {{ hasTimeline: boolean }} scene The one that has just been drawn. */
  drawn({ hasTimeline }) {
    this.#isStale = false;
    this.#hasTimeline = hasTimeline;
    if (this.#animate()) this.#requestTick();
    this.resume();
  }

  get #mayWork() {
    const player = this.#model.session?.player;
    return Boolean(player && (this.isVisible || (this.#waiters && player.job)));
  }

  resume() {
    if (this.#isStale || this.#model.session?.player.playing) this.#requestTick();
    if (this.#mayWork) schedule(this.#slice);
  }

  #slice = () => {
    const { session } = this.#model;
    if (!session || !this.#mayWork) return false;
    const { player } = session;
    const { job, isSeeking } = player;
    if (job) player.work();
    else if (!session.workInBackground(this.#hasTimeline)) return false;

    this.#isStale = true;
    // Whoever asked for a move expects to find it drawn. The clock's moves wait for the next tick.
    if (job && !player.job && (isSeeking || !player.playing)) this.#update();
    else this.#requestTick();
    return true;
  };

  #requestTick() {
    if (this.#screen) this.#tickRequest ||= this.#screen.requestAnimationFrame(this.#onTick);
  }

  /** @param {number} now */
  #onTick = (now) => {
    this.#tickRequest = 0;
    const player = this.#model.session?.player;
    // Another window has another clock.
    if (now < this.#lastTick) this.#lastTick = this.#restUntil = now;
    if (player?.tick(now - this.#lastTick)) this.#isStale = true;
    this.#lastTick = now;
    const isResting = (player?.playing || player?.job) && now < this.#restUntil;
    if (this.#isStale && !isResting) {
      const start = performance.now();
      this.#update();
      this.#restUntil = now + REST_PER_DRAW * (performance.now() - start);
    } else if (this.#isStale || this.#animate() || player?.playing) {
      this.#requestTick();
      if (player?.job) this.resume();
    }
  };
}
