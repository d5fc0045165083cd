import assert from "node:assert/strict";
import { test } from "node:test";
import { Frames } from "../../www/player/frames.js";
import { PATIENCE } from "../../www/player/moves.js";
import { PUZZLES } from "../support/engine.js";
import { Figure, REGISTRY, plain } from "../support/figure.js";

// The captions quote these positions, so they are pinned.
const POSITIONS = {
  walkthrough: [0, 3, 5, 7, 9, 16, 17],
  backtrack: [0, 6, 11, 21, 22, 27, 28, 34, 46],
  billion: [0, 1000, 1e6, 233_965_016, 1e9, 1_260_121_483, 1_452_681_015],
  candidates: [0, 7, 8, 12, 23, 47],
  mrv: [0, 4, 10, 16],
  propagation: [0, 3, 7, 12, 35, 46, 4155],
  "forward-checking": [0, 6, 7, 8, 9, 21],
  "arc-consistency": [0, 1, 2, 17],
  race: [0, 52, 154, 33_563, 87_827],
  why: [0, 21, 6, 28],
  "no-undo": [0, 20, 31],
  "no-stop": [0, 17, 18, 24],
  "no-retry": [0, 16, 17],
  "no-box": [0, 29],
};

test("every lesson's frames land on its run, each with its own caption", () => {
  const found = {};
  for (const [lesson, { frames }] of Object.entries(REGISTRY.lessons)) {
    const figure = new Figure({ lesson });
    for (const index of frames.keys()) {
      assert.deepEqual(
        [figure.player.frame, figure.caption],
        [index, plain(figure.scene.words.say(`lesson.${lesson}.${index + 1}`))],
      );
      (found[lesson] ??= []).push(figure.position);
      figure.next();
    }
    assert.equal(figure.model.error, null);
  }
  assert.deepEqual(found, POSITIONS);
});

test("a lesson's captions are dropped when its run is changed, and only then", () => {
  assert.match(new Figure({ strategy: "mrv" }).caption, /^2 empty cells/);
  assert.match(new Figure({ strategy: "backtracking", language: "cpp" }).caption, /^Each row/);
  assert.match(new Figure({ lesson: "race", strategy: "backtracking" }).caption, /^Each strategy/);
});

test("a frame that can't be placed is left out, and says why", () => {
  const frames = ["soon", "lock 9,9", "clash 0,0", "47", "backtrack", "3 4"];
  const { model, position } = new Figure({ puzzle: PUZZLES.backtrack }, { frames });
  const faults = model.session.frames.faults.map(
    ({ fault, frame }) => `${frame} ${fault.slice(6)}`,
  );
  assert.deepEqual(faults, ["0 syntax", "1 unmatched", "2 unmatched", "3 unmatched", "5 syntax"]);
  assert.equal(position, 22);
  assert.match(new Figure({ mode: "race" }, { frames: ["lock"] }).model.error.message, /In a race/);
});

test("frames that are never reached use up one patience between them", () => {
  const endless = {
    board: new Uint8Array(81),
    *find() {
      for (;;) yield;
    },
  };
  const frames = new Frames(Array(5).fill("solved"), endless, [0, Infinity]);
  const slices = [...frames.findUpTo()].length;
  assert.ok(slices >= PATIENCE && slices < 1.2 * PATIENCE, `${slices}`);
  assert.deepEqual(new Set(frames.faults.map(({ fault }) => fault)), new Set(["frame.tooFar"]));
});

test("a first frame that is never reached doesn't keep whoever waits for the opening", async () => {
  const endless = { puzzle: ".".repeat(81), find: "all" };
  const { model, player } = new Figure(endless, { frames: ["exhausted", "end"], settles: false });
  let isOpen = false;
  model.opening.then(() => (isOpen = true));
  let slices = 0;
  for (; !isOpen; slices++) await player.work();
  assert.ok(slices < PATIENCE / 5, `${slices}`);
  assert.ok(player.isSeeking, "it goes on looking");
});
