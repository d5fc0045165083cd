// What the design promises to whoever adds to it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Registry } from "../../www/model/registry.js";
import { PUZZLES } from "../support/engine.js";
import { ALL, Figure, REGISTRY } from "../support/figure.js";

const withFeatures = (...more) => new Registry({ ...ALL, features: [...ALL.features, ...more] });

/** Ten steps that no solver made, with one ability. */
class Tape {
  position = 0;
  length = 10;
  scanned = 10;
  event = null;
  scan = () => true;
  pictures = () => [];
  caption = () => `Step ${this.position} of the tape`;
  free() {}
  seek(position) {
    this.position = Math.min(position, this.length);
    return true;
  }
  heat() {
    return new Float64Array(16);
  }
}

test("a new kind of track plays, and gets just the panels that it can serve", () => {
  const registry = withFeatures({
    name: "tape",
    mode: { name: "tape", title: "Tape", Track: Tape },
  });
  const panels = "stack tree timeline heat";
  const figure = new Figure({ puzzle: PUZZLES.backtrack, mode: "tape", panels }, { registry });
  assert.equal(figure.next().caption, "Step 1 of the tape");
  assert.equal(figure.finishBackgroundWork().play().position, 10);
  assert.deepEqual(
    figure.scene.features.flatMap(({ feature }) => (feature.panel ? feature.name : [])),
    ["timeline", "heat"],
  );
});

test("a new panel is one entry in the list", () => {
  const tally = {
    name: "tally",
    panel: { title: "Tally" },
    words: { tally: "{usual} ({locks})" },
    start: ({ track }) => ({
      caption: (words, usual) => words.say("tally", { usual, ...track.stats }),
    }),
  };
  const attributes = { puzzle: PUZZLES.backtrack, panels: "tally", step: 8 };
  assert.match(
    new Figure(attributes, { registry: withFeatures(tally) }).caption,
    /^Try 1.* \(2\)$/,
  );
  assert.match(new Figure(attributes).model.error.message, /Unknown panel "tally"/);
});

test("each strategy has a caption and a line for each of its events, and borrows no caption", () => {
  for (const strategy of Object.keys(REGISTRY.strategies)) {
    const figure = new Figure({ puzzle: PUZZLES.inkala, strategy });
    while (figure.next().position < 300) {
      const { listing, trace } = figure.scene.code;
      assert.doesNotMatch(figure.caption, /[{}]|^$/);
      assert.ok(listing.lines.some(({ marks }) => marks.includes(trace.mark)));
    }
  }
  const mute = { ...REGISTRY.strategies.mrv, captions: {} };
  const registry = withFeatures({ name: "mute", strategies: [mute] });
  assert.throws(
    () => new Figure({ strategy: "mrv", step: 1 }, { registry }).caption,
    /no caption for select/,
  );
});

test("no two features claim one wording key", () => {
  const speakers = [...ALL.features, ...Object.values(REGISTRY.strategies)];
  const keys = speakers.flatMap(({ words = {} }) => Object.keys(words));
  assert.deepEqual(
    keys.filter((key, at) => keys.indexOf(key) < at),
    [],
  );
});

test("a feature's own option is checked, and reaches it", () => {
  const shout = {
    name: "shout",
    options: { volume: { usual: "low", choices: ["low", "high"] } },
    isOn: ({ options }) => options.volume === "high",
    amendScene: ({ caption }) => ({ caption: caption.toUpperCase() }),
  };
  const figure = new Figure({ puzzle: PUZZLES.backtrack }, { registry: withFeatures(shout) });
  assert.match(figure.caption, /^5 empty/);
  assert.match(figure.set({ volume: " High" }).caption, /^5 EMPTY/);
  assert.match(figure.set({ volume: "loud" }).model.error.message, /volume "loud".*low, high/);
});
