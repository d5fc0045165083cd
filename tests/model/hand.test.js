// A search by hand: its rules, who made each move, and that no move is lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES, Solver, line, solve } from "../support/engine.js";
import { Figure, REGISTRY } from "../support/figure.js";
import { seeded } from "../support/random.js";

const { tidyItems } = await import("../../www/features/tree/tidy.jsx");

const puzzle = PUZZLES.backtrack;

/** In `moves`, a digit is pressed, and "<" backs out. */
function byHand(moves, attributes) {
  const figure = new Figure({ mode: "hand", ...attributes }).finishBackgroundWork();
  const hand = figure.state("hand");
  const press = (keys) =>
    [...keys].forEach((key) => (key === "<" ? hand.backOut() : hand.write(+key)));
  const finish = () => {
    figure.move(hand.finish());
    return figure.player.playing ? figure.play() : figure;
  };
  press(moves);
  return { figure, hand, press, finish, track: figure.model.session.track };
}

const brief = ({ kind, row, col, digit, depth }) => [kind, row, col, digit, depth].join(" ");

test("by hand, a dead end has to be backed out of, and the counts are compared", () => {
  const figure = new Figure({ mode: "hand" }).finishBackgroundWork();
  const hand = figure.state("hand");
  const write = (...digits) => (digits.forEach((digit) => hand.write(digit)), figure.caption);
  assert.match(write(2), /^2 clashes at \(0,1\): it is already in row 0 at \(0,0\)/);
  write(1);
  assert.match(figure.move(hand.check()).caption, /^Not yet/);
  write(1, 2);
  assert.match(figure.move(hand.check()).caption, /^Yes: no solution has 1 at \(2,0\)/);
  hand.pick({ row: 0, col: 0 });
  assert.match(figure.caption, /is filled/);
  hand.pick({ row: 2, col: 3 });
  assert.match(figure.caption, /^Dead end.*Back out of the last guess, the 2 at \(2,2\)/);
  hand.pick({ row: 3, col: 0 });
  assert.match(write(4), /only way is to back out/);
  hand.backOut();
  hand.backOut();
  assert.deepEqual(
    [hand.cell, hand.tried],
    [{ row: 2, col: 0 }, []],
    "the 2 was refuted, but not yet the 1",
  );
  assert.match(
    write(4, 2, 1, 1),
    /^Solved. You made 8 tries. Backtracking makes 17 from the start.$/,
  );
  assert.equal(
    figure.state("tree").layouts[0].root.descendants().length,
    1 + 8 + 1,
    "the root, the tries, and the cell with none",
  );
});

test("by hand, only a clash or a dead end rules a digit out", () => {
  const figure = new Figure({ mode: "hand" }).finishBackgroundWork();
  const hand = figure.state("hand");
  const write = (...digits) => digits.forEach((digit) => hand.write(digit));
  write(1);
  hand.backOut();
  write(2, 3, 4);
  assert.deepEqual([hand.tried, hand.isStuck], [[2, 3, 4], false]);

  // At (2,2) the last digit left is a guess, so its dead end is reached by backing out.
  write(1, 1, 1, 3, 4, 2, 1, 2, 3, 4);
  assert.match(figure.caption, /^Dead end: no digit is left for \(2,3\)/);
  hand.backOut();
  assert.deepEqual([hand.tried, hand.isStuck], [[1, 3, 4, 2], true]);
  hand.backOut();
  assert.deepEqual([hand.cell, hand.tried, hand.isStuck], [{ row: 2, col: 0 }, [1], false]);
  write(4, 2, 1, 1);
  assert.match(figure.caption, /^Solved/);
  const told = tidyItems(figure.state("tree").layouts[0], figure.position, figure.scene.words);
  assert.deepEqual(
    told.flatMap(({ text }) => /.*(taken back|failed)/.exec(text)?.[0] ?? []),
    ["1 at (0,1) was taken back", "1 at (2,0) failed", "2 at (2,2) failed"],
  );
});

test("the solver finishes from the reader's board, step by step or at once", () => {
  for (const [text, digit] of [
    [puzzle, 1],
    [PUZZLES.classic, 4],
  ]) {
    const figure = new Figure({ mode: "hand", puzzle: text }).finishBackgroundWork();
    figure.state("hand").write(digit);
    figure.move(figure.state("hand").finish());
    assert.equal(figure.player.playing, text === puzzle);
    if (figure.player.playing) figure.play();
    const rest = new Solver(text.replace(".", digit));
    rest.seek(Infinity);
    assert.deepEqual(figure.model.session.track.board, rest.board);
    assert.ok(
      figure.caption.startsWith(
        `Solved. You made 1 try, and the solver ${rest.stats.tries.toLocaleString("en")} more.`,
      ),
    );
  }
});

test("wherever a reader who follows the textbook hands over, the whole is the textbook's run", () => {
  const moves = "11121234<34<2341211";
  const textbook = [...new Solver(puzzle)].filter(({ kind }) => kind !== "select").map(brief);
  for (let count = 0; count < moves.length; count++) {
    const { finish, track } = byHand(moves.slice(0, count));
    const own = moves.slice(0, count).replaceAll("<", "").length;
    assert.match(
      finish().caption,
      new RegExp(`You made ${own} tr\\w+, and the solver ${17 - own} more`),
    );
    assert.deepEqual(track.events.map(brief), textbook);
  }
});

test("each try counts for whoever made it, after a double click or taking over again", () => {
  const { figure, hand, press, finish } = byHand("11121234<34<");
  figure.move(hand.finish());
  figure.move(hand.finish());
  // The solver's 2 and 3 clash, and its 4 is locked.
  figure.player.pause();
  for (let step = 0; step < 6; step++) figure.next();
  press("2");
  assert.match(finish().caption, /You made 11 tries, and the solver 5 more/);
  assert.match(figure.set({ strategy: "mrv" }).caption, /You made 11 tries, and the solver 5 more/);
});

test("a digit after a look back keeps the later tries, and goes on from the board on show", () => {
  const { figure, hand, press, track } = byHand("11121234");
  const before = track.events;
  figure.seek(2);
  assert.ok(hand.isLookingBack);
  press("4");
  assert.deepEqual(track.events.slice(0, before.length), before);
  assert.deepEqual([line(track.board), hand.triesBy("reader")], ["2143341243...234", 9]);
  assert.equal(figure.state("tree").layouts[0].root.descendants().length, 1 + 9);
});

test("the solver says that it can't finish only if the puzzle has no solution", () => {
  const { finish, figure, hand } = byHand("2", { puzzle: "1......2..1..2.." });
  assert.match(finish().caption, /can't finish, since this puzzle has no solution/);
  assert.match(figure.move(hand.check()).caption, /^No guess is at fault/);
});

test("after any moves, every strategy finishes, and the moves come back from storage as they were", () => {
  const below = seeded(5);
  const puzzles = [
    puzzle,
    "1.....2..3.....4",
    "..3...4.....2..3.5.....1.6.5.45...1.",
    PUZZLES.classic,
  ];
  for (const strategy of Object.keys(REGISTRY.strategies)) {
    for (const text of [...puzzles, ...puzzles]) {
      const { figure, hand, press, finish, track } = byHand("", { puzzle: text, strategy });
      const { size } = track.puzzle;
      for (let move = 0; move < 30 && hand.cell; move++) {
        if (!below(8)) figure.seek(below(track.events.length + 1));
        if (!below(4)) hand.pick({ row: below(size), col: below(size) });
        press(below(5) && !hand.isStuck ? String(1 + below(size)) : "<");
      }
      assert.match(finish().caption, /^Solved/);
      assert.equal(solve(line(track.board)).status, "unique");
      const { moves } = track;
      const reopened = figure.set({ mode: "step" }).set({ mode: "hand" }).model.session.track;
      const summary = ({ event, by, tries }) => `${brief(event)} ${by} ${tries}`;
      assert.deepEqual(reopened.moves.map(summary), moves.map(summary));
      assert.equal(reopened.position, moves.length);
    }
  }
});

test("a finish that is being played goes on from where it was, when the widget comes back to the page", () => {
  const { figure, hand } = byHand("11121234<34<");
  const { position } = figure.move(hand.finish()).next();
  figure.player.play();
  figure.model.close();
  assert.deepEqual([figure.set({}).position, figure.player.playing], [position, true]);
});
