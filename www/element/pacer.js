import { schedule } from "../player/scheduler.js";

/** In fast play a costly draw is followed by a rest so many times as long, to leave the page room. */
const REST_PER_DRAW = 6;

/** Decides when a widget works and when it is drawn. Off screen, it does only what a script awaits. */
export class Pacer {
  isVisible = false;
  #model;
  #draw;
  #animate;
  #frameRequest = 0;
  #lastTick = 0;
  #restUntil = 0;
  /** Whether the session has changed since it was drawn. */
  #isStale = false;

  /**
   * @param {import("./scene.js").Model} model
   * @param {() => void} draw
   * @param {() => boolean} animate Paints the boards, and says whether they are still moving.
   */
  constructor(model, draw, animate) {
    this.#model = model;
    this.#draw = draw;
    this.#animate = animate;
  }

  /** Called after the template is drawn. */
  drawn() {
    this.#isStale = false;
    if (this.#animate()) this.#requestFrame();
    this.wake();
  }

  wake() {
    const player = this.#model.session?.player;
    if (player?.playing) this.#requestFrame();
    if (player && (this.isVisible || player.job?.awaited)) schedule(this.#slice);
  }

  stop() {
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = 0;
    this.isVisible = false;
  }

  #slice = () => {
    const { session, settings } = this.#model;
    if (!session || !(this.isVisible || session.player.job?.awaited)) return false;
    const { player } = session;
    const { job, isSeeking } = player;
    if (job) player.work();
    else if (!session.doChore(!player.frames.list.length || settings.panels.includes("timeline")))
      return false;

    this.#isStale = true;
    // Whoever asked for a move expects to find it drawn. The clock's moves wait for the next frame.
    if (job && !player.job && (isSeeking || !player.playing)) this.#draw();
    else this.#requestFrame();
    return true;
  };

  #requestFrame() {
    if (this.isVisible) this.#frameRequest ||= requestAnimationFrame(this.#onFrame);
  }

  /** @param {number} now */
  #onFrame = (now) => {
    this.#frameRequest = 0;
    const player = this.#model.session?.player;
    if (player?.tick(now - this.#lastTick)) this.#isStale = true;
    this.#lastTick = now;
    const isResting = (player?.playing || player?.job) && now < this.#restUntil;
    if (this.#isStale && !isResting) {
      const start = performance.now();
      this.#draw();
      this.#restUntil = now + REST_PER_DRAW * (performance.now() - start);
    } else if (this.#isStale || this.#animate() || player?.playing) {
      this.#requestFrame();
      if (player?.job) this.wake();
    }
  };
}
