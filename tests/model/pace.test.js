// `speed="auto"`, and what the board shows of the search as it plays.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES } from "../support/engine.js";
import { Figure, plain } from "../support/figure.js";

const TICK_MS = 50;

/** The position after each second of play, on a clock that is counted. */
function positionsInPlay(figure, direction = 1) {
  const positions = [];
  figure.player.play(direction);
  for (let ms = TICK_MS; figure.player.playing; ms += TICK_MS) {
    figure.player.tick(TICK_MS);
    figure.finish();
    if (ms % 1000 === 0) positions.push(figure.player.track.position);
  }
  return positions;
}

test("auto starts slowly, and ends any long run in about half a minute, either way", () => {
  for (const puzzle of [PUZZLES.search, PUZZLES.classic, PUZZLES.inkala]) {
    const figure = new Figure({ puzzle, speed: "auto" }).finishBackgroundWork();
    const positions = positionsInPlay(figure);
    assert.ok(positions[1] <= 8, `${positions[1]} steps in two seconds`);
    assert.equal(figure.player.track.event.kind, "solved");
    for (const { length } of [positions, positionsInPlay(figure, -1)])
      assert.ok(length >= 25 && length <= 31, `${length} s`);
  }
});

test("auto leaves a short run at two steps a second", () => {
  const positions = positionsInPlay(new Figure({ puzzle: PUZZLES.backtrack, speed: "auto" }));
  assert.deepEqual([positions[4], positions[19]], [10, 40]);
});

test("the whole search takes about twenty seconds, under one steady caption", () => {
  assert.equal(positionsInPlay(new Figure({ lesson: "search" })).length, 20);
  const figure = new Figure({ lesson: "search", step: 719 });
  figure.player.play();
  assert.equal(
    plain(figure.scene.caption),
    "30 guesses stand, along the thread. 20 have been taken back.",
  );
  assert.equal(figure.scene.pictures[0].event, null);
  figure.player.pause();
  assert.notEqual(figure.scene.pictures[0].event, null);
});

test("the thread runs through the guesses that stand, and is pulled back from an erased one", () => {
  function threadAt(step) {
    const stretches = [];
    const pen = {
      thread: (_, { row, col }, tone, { drawn }) =>
        stretches.push(`${tone} ${row},${col} ${drawn}`),
    };
    const { layer } = new Figure({ puzzle: PUZZLES.backtrack, step }).state("trail");
    layer.over(pen, null, 0.25);
    return stretches;
  }
  assert.deepEqual(threadAt("lock 2,2"), ["lock 0,1 1", "lock 2,0 1", "lock 2,2 0.25"]);
  assert.deepEqual(threadAt("backtrack 2,0"), ["lock 0,1 1", "backtrack 2,0 0.75"]);
  assert.deepEqual(threadAt("solved"), []);
});
