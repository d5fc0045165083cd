// Joins the parts: attributes become a session, and the session is worked on and drawn.
import { boxOf, eventOrderVersion, init } from "../engine.js";
import { toPuzzle } from "../engine/arguments.js";
import { failure, quote } from "../errors.js";
import { Session } from "../player/session.js";
import { toned } from "../wording/words.js";
import { actionsOf } from "./actions.js";
import { Announcer } from "./announcer.js";
import { readAuthorFrames } from "./author-frames.js";
import { listenForKeys } from "./keys.js";
import { Pacer } from "./pacer.js";
import { sceneOf } from "./scene.js";
import { isSet, readSettings } from "./settings.js";
import { Surface } from "./surface.js";
import { watchSurroundings } from "./surroundings.js";

/**
 * @import { SudokuError } from "../errors.js"
 * @import { Words } from "../wording/words.js"
 * @import { Model } from "./scene.js"
 * @import { Settings } from "./settings.js"
 */

const ANIMATION_MS = 380;
/** Set once the wasm, which all widgets share, has loaded. */
let isEngineLoaded = false;

export class Controller {
  #surface;
  #pacer;
  #announcer;
  /** @type {(() => void) | null} Stops watching. Null while the element is out of the page. */
  #detach = null;
  /** A widget opens its run once it is seen or, even out of the page, asked for something. */
  #isWanted = false;
  /** Whether anything has changed since the attributes were last read. */
  #isDirty = true;
  /** @type {Set<string>} The attributes whose change has yet to reach a run. */
  #changed = new Set();
  /** @type {Promise<void>} */
  #opening = Promise.resolve();
  /**
   * Where it was when it was removed.
   * @type {{ plan: string, position: number, playing: boolean, quiz: Session["quiz"] } | null}
   */
  #bookmark = null;

  /**
   * @param {HTMLElement} host
   * @param {Words} words
   */
  constructor(host, words) {
    const root = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.host = host;
    /** @type {Model} */
    this.model = {
      settings: readSettings(() => null, [], words),
      words,
      session: null,
      authorFrames: [],
      refused: null,
      error: "",
      theme: "light",
      copyState: "code.copy",
      isTreeOpen: false,
    };
    this.actions = actionsOf(this);
    this.#announcer = new Announcer(host);
    this.#surface = new Surface(root);
    this.#pacer = new Pacer(
      this.model,
      () => this.draw(),
      () => this.#surface.paint(),
    );
    listenForKeys(root, this.actions);
  }

  connect() {
    this.#detach ??= watchSurroundings(this.host, {
      visibility: (isVisible) => {
        this.#pacer.isVisible = isVisible;
        if (!isVisible) return;
        this.want();
        this.#restyle();
      },
      appearance: () => this.#restyle(),
      children: () => this.note(),
      print: () => {
        this.want();
        this.#surface.startAnimation(0);
        this.#restyle();
      },
    });
    this.note();
  }

  disconnect() {
    // A move is a removal and an insertion in one task, and should cost nothing.
    queueMicrotask(() => {
      if (this.host.isConnected) return;
      const { session } = this.model;
      if (session) {
        const { plan, track, player, quiz } = session;
        this.#bookmark = {
          plan: JSON.stringify(plan),
          position: track.position,
          playing: player.playing,
          quiz,
        };
        session.free();
      }
      this.#detach?.();
      this.#pacer.stop();
      this.#detach = this.model.session = null;
      this.#isWanted = false;
    });
  }

  /**
   * Changes made together are applied together.
   * @param {string} [attribute]
   */
  note(attribute) {
    this.#isDirty = true;
    if (attribute) this.#changed.add(attribute);
    queueMicrotask(() => this.#apply());
  }

  /** Opens the run if it can be opened now, and returns it. */
  want() {
    if (!this.#isWanted) {
      this.#isWanted = true;
      this.#isDirty = true;
    }
    this.#apply();
    return this.model.session;
  }

  /** Resolves once the attributes have taken effect, or their error is on show. */
  async ready() {
    if (!isEngineLoaded) await this.#loadEngine();
    const job = this.want()?.player.job;
    if (job?.settled === this.#opening) job.awaited = true;
    this.#pacer.wake();
    await this.#opening;
  }

  /**
   * A move that a script waits for, and so is made off screen too.
   * @param {(session: Session) => import("../player/scheduler.js").Sliced} work
   */
  async move(work) {
    let arrival;
    if (!isEngineLoaded) await this.#loadEngine();
    this.act((session) => (arrival = session.player.start(work(session), true)));
    await arrival;
  }

  async #loadEngine() {
    try {
      await init();
      isEngineLoaded = true;
    } catch (error) {
      if (this.model.error) return;
      this.#fail(error);
      this.draw();
    }
  }

  /**
   * Changes the session and shows the result. Before the engine has loaded, it waits its turn.
   * @param {(session: Session) => unknown} change
   */
  act(change) {
    const session = this.want();
    if (!isEngineLoaded)
      return void this.#loadEngine().then(() => isEngineLoaded && this.act(change));
    if (!session || this.model.refused) return;
    change(session);
    this.draw();
  }

  #apply() {
    if (!this.#isDirty || !(this.#detach || this.#isWanted)) return;
    const { host, model } = this;
    const canOpen = this.#isWanted && isEngineLoaded;
    this.#isDirty = false;
    if (!isEngineLoaded) this.#loadEngine().then(() => isEngineLoaded && this.note());

    try {
      const authorFrames = readAuthorFrames(host);
      const ats = authorFrames.map(({ at }) => at);
      const settings = readSettings((name) => host.getAttribute(name), ats, model.words);
      if (canOpen) this.#open(settings);
      Object.assign(model, { settings, authorFrames });
    } catch (error) {
      // Before the run opens, this would be reported twice.
      if (canOpen) this.#fail(error);
    }
    this.#restyle();
  }

  /** @param {Settings} settings */
  #open(settings) {
    const changed = this.#changed;
    const { model } = this;
    const { version, step } = settings;
    if (version !== null && version !== String(eventOrderVersion())) {
      throw failure("option", model.words.say("error.version", { value: quote(version) }));
    }
    const plan = JSON.stringify(settings.plan);
    const isNew = !model.session || plan !== JSON.stringify(model.session.plan);
    const session = isNew ? this.#replaceSession(settings) : /** @type {Session} */ (model.session);
    const { player } = session;
    const bookmark = this.#bookmark?.plan === plan && !changed.has("step") ? this.#bookmark : null;
    this.#bookmark = model.refused = null;
    this.#changed = new Set();
    model.error = session.frameFaults.join(" ");

    player.setSpeed(settings.speed);
    player.loop = settings.loop;
    if (bookmark) session.quiz = bookmark.quiz;
    if (isNew || (changed.has("step") && step !== null)) {
      this.#opening = player.start(session.open(bookmark?.position ?? step));
    }
    const autoplays =
      (isNew || changed.has("autoplay")) && isSet(this.host.getAttribute("autoplay"));
    if (bookmark?.playing ?? autoplays) {
      player.play();
    } else if (changed.has("autoplay")) {
      player.pause();
    }
  }

  /** @param {Settings} settings */
  #replaceSession({ plan }) {
    const { model } = this;
    try {
      const session = new Session(plan, (fault, { at, source }) => {
        const message = model.words.say(fault, { number: source + 1, at: quote(at) });
        this.#announcer.noteError(failure("frame", message));
        session.frameFaults.push(message);
        model.error = session.frameFaults.join(" ");
      });
      const { length } = session.track;
      if (length !== null && plan.range[0] > length) {
        session.free();
        throw failure(
          "option",
          model.words.say("error.rangePastEnd", { first: plan.range[0], length }),
        );
      }
      model.session?.free();
      this.#announcer.startAfresh();
      return (model.session = session);
    } catch (error) {
      const { cells: faulty } = /** @type {SudokuError} */ (error);
      model.refused = null;
      if (faulty) {
        const [size, cells, box] = toPuzzle(plan.puzzle, plan.box);
        model.refused = { size, box: boxOf({ size, box }), givens: cells, cells, faulty };
        model.session?.player.pause();
      }
      throw error;
    }
  }

  /** @param {unknown} thrown */
  #fail(thrown) {
    const error = /** @type {SudokuError} */ (thrown);
    const { code, message, line = "", column = "" } = error;
    const shown = this.model.words.say("error.engine", { code, message, line, column });
    if (shown !== this.model.error) this.#announcer.noteError(error);
    this.model.error = shown;
  }

  #restyle() {
    this.#surface.forgetPalette();
    const { theme } = this.model.settings;
    this.model.theme = theme === "auto" ? this.#surface.pageTheme : theme;
    this.draw();
  }

  /** The caption as plain text. */
  get caption() {
    const { caption } = sceneOf(this.model);
    if (typeof caption !== "string") return caption.textContent?.trim().replace(/\s+/g, " ") ?? "";
    return toned(caption)
      .map(({ text }) => text)
      .join("");
  }

  draw() {
    if (!this.#detach && !this.#isWanted) return;
    const { session, settings } = this.model;
    session?.timeline.follow();
    const canAnimate = this.#pacer.isVisible && this.#announcer.hasAnnounced;
    if (session && this.#announcer.notePlace(session)) {
      const { playing, jumpsFrames } = session.player;
      const stepMs = playing && !jumpsFrames ? 900 / settings.speed : Infinity;
      this.#surface.startAnimation(canAnimate && stepMs > 40 ? Math.min(ANIMATION_MS, stepMs) : 0);
    }
    this.#surface.draw(sceneOf(this.model), this.actions);
    this.#pacer.drawn();
    // Last, since a listener may change anything.
    this.#announcer.send();
  }
}
