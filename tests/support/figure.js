// A widget with no page round it: the source's own model, worked by hand in place of the pacer.
import { register } from "node:module";
import { Model } from "../../www/model/model.js";
import { Registry } from "../../www/model/registry.js";
import { sceneOf } from "../../www/model/scene.js";
import { Words, untoned } from "../../www/wording/words.js";

register("./source-hooks.js", import.meta.url);
export const { ALL } = await import("../../www/entries/all.js");
export const { CORE } = await import("../../www/entries/core.js");
await ALL.engine.init();

export const REGISTRY = new Registry(ALL);

export { untoned as plain };

export class Figure {
  /** Each frame is its `at`. Unless it `settles`, only the first slice of its opening is done. */
  constructor(attributes = {}, { frames = [], code, registry = REGISTRY, settles = true } = {}) {
    this.attributes = {};
    this.input = {
      registry,
      words: new Words(registry.strings),
      attribute: (name) => this.attributes[name] ?? null,
      code: code && { text: code },
      frames: frames.map((at) => ({ at, text: `At ${at}` })),
    };
    this.model = new Model(this.input);
    this.change(attributes);
    this.model.apply(this.input);
    if (settles) this.finish();
  }

  /** Changes attributes without telling the model to apply them. Null removes one. */
  change(attributes) {
    for (const [name, value] of Object.entries(attributes)) {
      this.attributes[name] = value === null ? null : String(value);
      this.model.noteChange(name);
    }
  }

  set(attributes) {
    this.change(attributes);
    this.model.apply(this.input);
    return this.finish();
  }

  /** Works until the move under way is over. */
  finish() {
    while (this.player?.job) this.player.work();
    return this;
  }

  move(work) {
    this.player.start(work);
    return this.finish();
  }

  seek = (position) => this.move(this.player.to(position));
  next = () => this.move(this.model.session.by(1));

  /** Plays until it stops by itself. */
  play(direction = 1) {
    for (this.player.play(direction); this.player.playing; this.finish()) this.player.tick(100);
    return this;
  }

  finishBackgroundWork() {
    while (this.model.session.workInBackground(true));
    return this;
  }

  state = (name) => this.model.session.stateOf({ name });

  get player() {
    return this.model.session?.player;
  }

  get position() {
    return this.model.session.track.position;
  }

  get scene() {
    return sceneOf(this.model);
  }

  get caption() {
    const { caption } = this.scene;
    return caption.text ?? untoned(caption);
  }
}
