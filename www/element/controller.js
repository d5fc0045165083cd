// Joins the parts. Whatever happens changes the model or the state, and ends in one `#update`.
import { guardDoubleClicks } from "../views/double-click.js";
import { actionsOf } from "../model/actions.js";
import { Announcer } from "./announcer.js";
import { readAuthorCode, stampOf } from "./author-code.js";
import { endsParagraph, hasStrays, readAuthorFrames } from "./author-frames.js";
import { listenForKeys } from "./keys.js";
import { Model } from "../model/model.js";
import { Pacer } from "./pacer.js";
import { finishForPrint } from "./printing.js";
import { sceneOf } from "../model/scene.js";
import { localeOf, registry, watchers, wordsWith } from "./shared.js";
import { Surface } from "./surface.js";
import { watchLook, watchPlace } from "./surroundings.js";

/**
 * @import { SudokuError } from "../errors.js"
 * @import { Sliced } from "../scheduler.js"
 * @import { Session } from "../player/session.js"
 * @import { Strings } from "../wording/words.js"
 * @import { View } from "./surroundings.js"
 */

/**
 * ```text
 * away ── put in a page ──▶ asleep ── comes near the screen ──▶ loading ── the engine is in ──▶ awake
 * ```
 * - `away`: it is in no page, and holds no run. Leaving a page leads here from any state.
 * - `asleep`: it only keeps its room.
 * - `loading`: it is wanted, by the screen, a printer or a script, which may also find it away.
 * - `awake`: its run is open, or its error is on show.
 * - `failed`: the engine could not start, and it says so.
 * @typedef {"away" | "asleep" | "loading" | "awake" | "failed"} State
 */

const ANIMATION_MS = 380;

export class Controller {
  /** @type {State} */
  #state = "away";
  /** Whether the page has asked for something that the model has yet to hear of. */
  #isBehind = true;
  /** @type {{ view: View, stop: AbortController, isLookWatched: boolean } | null} Where it is. */
  #place = null;
  #isPrinting = false;
  /** @type {string | null} */
  code = null;
  /** What `#stamp` was when the page was last read. */
  #lastStamp = "";
  /** @type {Strings | null} */
  #strings = null;
  /** @type {SudokuError | undefined} */
  #trouble;
  /** @type {Promise<void> | null} */
  #engineLoad = null;
  #surface;
  #pacer;
  #announcer;

  /** @param {import("../model/model.js").Host} host */
  constructor(host) {
    const root = host.attachShadow({
      mode: "open",
      delegatesFocus: true,
      slotAssignment: "manual",
    });
    this.host = host;
    this.model = new Model(this.#input);
    this.actions = actionsOf(this);
    this.#announcer = new Announcer(host);
    this.#surface = new Surface(root);
    this.#pacer = new Pacer(this.model, this.#update, () => this.#surface.paint());
    listenForKeys(root, this.actions);
    guardDoubleClicks(root);
  }

  /** @returns {import("../model/model.js").WidgetInput} */
  get #input() {
    const { host, code } = this;
    const words = wordsWith(this.#strings, localeOf(host));
    return {
      registry,
      words,
      attribute: (name) => host.getAttribute(name),
      frames: readAuthorFrames(host),
      host,
      code: code === null ? readAuthorCode(host, words) : { text: code },
      isArriving: host.ownerDocument.readyState === "loading",
      hasStrays: hasStrays(host),
      changed: this.note,
      trouble: this.#trouble,
    };
  }

  /** Changes with the author's code block and the page's language, of which no event tells. */
  get #stamp() {
    return stampOf(this.host) + localeOf(this.host);
  }

  /** Called when the element is put in a page, moved, or taken out. */
  relocate() {
    const view = this.host.isConnected ? this.host.ownerDocument.defaultView : null;
    // A move is a removal and an insertion in one task, and should cost nothing.
    if (!view) return queueMicrotask(() => this.#leaveIfOut());
    if (view !== this.#place?.view) this.#watch(view);
    if (this.#state === "away") this.#state = this.model.hasBookmark ? "loading" : "asleep";
    this.note();
  }

  #leaveIfOut() {
    if (!this.#place || (this.host.isConnected && this.host.ownerDocument.defaultView)) return;
    this.#unwatch();
    this.model.settings.codeSession?.leave();
    this.model.close();
    this.#state = "away";
    this.#isBehind = true;
  }

  /** @param {View} view */
  #watch(view) {
    this.#unwatch();
    this.#place = { view, stop: new AbortController(), isLookWatched: false };
    watchers.add(this.note);
    watchPlace(this.host, view, this.#place.stop.signal, {
      near: () => this.#state === "asleep" && this.#wake(),
      children: () => this.note(),
      parsed: () => {
        // One that sleeps is redrawn only if its code or its frames may stand further down the page.
        const mayHaveMore = this.host.hasAttribute("listing") || endsParagraph(this.host);
        if (mayHaveMore || this.#state !== "asleep") this.note();
      },
      stored: () => this.#state === "awake" && this.model.storesWork && this.note(),
      print: (event) => this.#print(event),
    });
  }

  #watchLook() {
    if (!this.#place || this.#place.isLookWatched) return;
    const { view, stop } = Object.assign(this.#place, { isLookWatched: true });
    const look = () => {
      if (this.#stamp !== this.#lastStamp) this.note();
      else if (this.#surface.review()) this.#update();
    };
    watchLook(this.host, view, stop.signal, {
      visibility: (isVisible) => {
        this.#pacer.showIn(isVisible ? view : null);
        if (isVisible) look();
        this.#pacer.resume();
      },
      look,
      fonts: () => this.#surface.paint(),
      medium: (isPrinting) => {
        this.#isPrinting = isPrinting;
        this.#update();
      },
    });
  }

  #unwatch() {
    watchers.delete(this.note);
    this.#place?.stop.abort();
    this.#place = null;
    this.#pacer.showIn(null);
  }

  /**
   * Changes made together are applied together.
   * @param {string} [attribute]
   */
  note = (attribute) => {
    if (attribute) this.model.noteChange(attribute);
    this.#isBehind = true;
    queueMicrotask(() => this.#isBehind && this.#update());
  };

  /** @param {Strings} strings Checked already. */
  set strings(strings) {
    this.#strings = strings;
    if (this.#state !== "failed") this.#trouble = undefined;
    this.note();
  }

  get strings() {
    return this.#strings ?? {};
  }

  /** @param {SudokuError} error One that could not be thrown at whoever caused it. */
  report(error) {
    this.#trouble = error;
    this.note();
  }

  redraw() {
    this.#update();
  }

  /**
   * Reads the model as the attributes have it, and changes nothing: not even a widget that sleeps.
   * @template T
   * @param {(model: Model) => T} read
   */
  read(read) {
    const isCurrent = this.#state === "awake" && !this.#isBehind;
    if (isCurrent || !registry.engine.isLoaded()) return read(this.model);
    return this.model.readPending(this.#input, read);
  }

  /** Resolves once the attributes have taken effect, or their error is on show. */
  async ready() {
    while (!this.#wake()) await this.#loadEngine();
    await this.#pacer.waitFor(this.model.opening);
  }

  /**
   * A move that a script waits for, and so is made off screen too.
   * @param {(session: Session) => Sliced} work
   */
  move(work) {
    return this.act((session) => this.#pacer.waitFor(session.player.start(work(session))));
  }

  /**
   * Changes the session and shows the result. Before the engine has loaded, it waits its turn.
   * @param {(session: Session) => unknown} change
   */
  async act(change) {
    while (!this.#wake()) await this.#loadEngine();
    const { session, refused } = this.model;
    if (!session || refused) return;
    session.refresh();
    const outcome = change(session);
    this.#update();
    await outcome;
  }

  /** @returns {boolean} False if it has to wait for the engine. */
  #wake() {
    if (this.#state === "away" || this.#state === "asleep") {
      this.#state = "loading";
      this.#isBehind = true;
    }
    if (this.#isBehind) this.#update();
    return this.#state !== "loading";
  }

  /** Resolves once the engine is in or has failed, and the widget has been updated. */
  #loadEngine() {
    return (this.#engineLoad ??= registry.engine
      .init()
      .catch((error) => {
        if (this.#state === "away") return;
        this.#state = "failed";
        this.#trouble = error;
      })
      .then(() => {
        this.#engineLoad = null;
        this.#isBehind = true;
        this.#update();
      }));
  }

  /** @param {Event} event */
  #print(event) {
    this.#isPrinting = true;
    this.#wake();
    if (this.model.session) finishForPrint(this.model.session.player, event);
    this.#update();
    this.endAnimation();
  }

  endAnimation() {
    this.#surface.startAnimation(0);
    this.#surface.paint();
  }

  #update = () => {
    if (this.#state === "away") return;
    if (this.#isBehind) this.#catchUp();
    const { model } = this;
    const isAsleep = this.#state === "asleep" || this.#state === "loading";
    if (!isAsleep) this.#watchLook();
    if (!isAsleep && this.#announcer.note(model)) this.#surface.startAnimation(this.#animationMs);

    const scene = sceneOf(model);
    const drawing = { scene, actions: this.actions, isAsleep };
    this.#surface.draw(drawing, registry.styles, this.#isPrinting ? "light" : model.settings.theme);
    this.#pacer.drawn(scene);
    // Last, since a listener may change anything.
    this.#announcer.send();
  };

  #catchUp() {
    this.#isBehind = false;
    for (const { repairChildren } of registry.features) repairChildren?.(this.host);
    this.#surface.expose();
    this.#lastStamp = this.#stamp;
    const isLoaded = registry.engine.isLoaded();
    if (this.#state === "awake" && registry !== this.model.input.registry) {
      this.model.close();
      this.#state = "loading";
    }
    if (this.#state === "loading" && isLoaded) this.#state = "awake";
    if (!isLoaded && this.#state !== "failed") this.#loadEngine();
    if (this.#state === "awake") this.model.apply(this.#input);
    else this.model.applyLayout(this.#input);
  }

  get #animationMs() {
    const player = this.model.session?.player;
    const stepMs = player?.playing && !player.jumpsFrames ? 900 / player.pace : Infinity;
    return this.#pacer.isVisible && stepMs > 40 ? Math.min(ANIMATION_MS, stepMs) : 0;
  }
}
