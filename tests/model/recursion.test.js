// The check from inside, waiting calls, both trees, and lessons that let go.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES, Solver } from "../support/engine.js";
import { Figure } from "../support/figure.js";
import { textOf } from "../listings/cases.js";

const { barsOf } = await import("../../www/features/tree/flame-view.jsx");
const { stateOf } = await import("../../www/features/tree/nodes.js");
const { listing } = await import("../../www/listings/index.js");

const puzzle = PUZZLES.backtrack;
const activeLine = ({ scene }) => textOf(scene.code.listing.lines[scene.line - 1]).trim();

test("the check looks along each unit in its listing's order, and stops at the first clash", () => {
  const looks = (language) => {
    const figure = new Figure({ detail: "lines", language, step: 6 });
    figure
      .state("every-line")
      .open(listing({ language, strategy: "backtracking", size: 4, opened: "check-row" }));
    const seen = [];
    while (figure.next().position === 6)
      seen.push([
        figure.caption.replace("The check looks along ", ""),
        /of\(/i.exec(activeLine(figure))?.input.match(/row|column|box/)[0],
      ]);
    return seen;
  };
  assert.deepEqual(looks("python"), [
    ["row 3, and finds no 3.", "row"],
    ["column 2, and finds 3 at (0,2). It looks no further.", "column"],
  ]);
  assert.deepEqual(
    looks("java").map(([, unit]) => unit),
    ["row", "box", "column"],
  );
});

test("the code says where calls wait, and a chosen call shows its own variables", () => {
  const figure = new Figure({ puzzle, panels: "code stack", step: "deadend" });
  assert.equal(figure.scene.code.notes.recurse, "3 waiting");
  figure.state("stack").toggle(1);
  assert.deepEqual(
    [activeLine(figure), figure.scene.code.trace.values],
    ["if solve(board):", { row: 2, col: 0, digit: 1 }],
  );
  assert.match(activeLine(figure.next()), /= 0$/);

  const forced = new Figure({ puzzle: PUZZLES.inkala, strategy: "propagation", step: "deadend" });
  const calls = forced.model.session.track.stack().slice(0, -1);
  const counts = [false, true].map(
    (is) => `${calls.filter(({ reason }) => Boolean(reason) === is).length} waiting`,
  );
  assert.deepEqual(Object.values(forced.scene.code.notes), counts);
});

test("an author's listing steps through the lines that it marks", () => {
  const figure = new Figure(
    { puzzle, detail: "lines", lines: "solved:1 recurse:2", step: "end" },
    { code: "a\nb" },
  );
  const lines = [figure.scene.line];
  while (!figure.scene.live.atEnd) lines.push(figure.next().scene.line);
  assert.deepEqual([lines, figure.position], [[1, 2, 2, 2, 2, 2], 46]);
});

test("a short run's tree has every try, and its bold path is the stack at every step", () => {
  const runs = ["backtracking", "candidates", "mrv", "propagation"].flatMap((strategy) =>
    [{}, { find: "all" }, { bug: "no-undo" }].map((more) => ({ strategy, ...more })),
  );
  for (const options of runs) {
    const figure = new Figure({ puzzle: "4.2..2..3.1...3.", panels: "tree", ...options });
    const [{ root }] = figure.state("tree").layouts;
    const nodes = root.descendants().slice(1);
    const run = new Solver("4.2..2..3.1...3.", options);
    let forced = 0;
    for (const event of run) {
      forced += Number(event.kind === "lock" && Boolean(event.reason));
      const grown = nodes
        .map(({ data }) => data)
        .filter(({ start, digit }) => digit && start <= run.position);
      const standing = grown.filter(
        ({ lockedAt, end }) => lockedAt <= run.position && run.position < end,
      );
      assert.equal(grown.length, run.stats.tries + forced);
      assert.equal(
        grown.filter((node) => stateOf(node, run.position) === "cut").length,
        run.stats.clashes,
      );
      assert.deepEqual(
        standing.map(({ lockedAt }) => lockedAt),
        run.stack.flatMap(({ lockedAt }) => lockedAt ?? []),
      );
    }
    assert.equal(
      new Set(nodes.map(({ x, y }) => `${Math.round(x / 26)} ${y}`)).size,
      nodes.length,
      "none overlap",
    );
  }
  const sizes = new Figure({ lesson: "pruning" })
    .state("tree")
    .layouts.map(({ root }) => root.descendants().length - 1);
  assert.deepEqual(sizes, [17, 5]);
});

test("the flame chart zooms from the whole long run down to one step", () => {
  const figure = new Figure({ lesson: "billion", step: 777_777_777 }).finishBackgroundWork();
  const { flame } = figure.state("tree");
  const corner = barsOf(flame)
    .filter(({ span }) => span.depth === 0)
    .map(({ span }) => [span.digit, span.agrees]);
  assert.deepEqual(
    corner,
    [2, 3, 4, 6, 7, 8, 9].map((digit) => [digit, digit === 9]),
  );
  assert.equal(flame.spans[0].end, 233_965_016);
  while (flame.window[1] - flame.window[0] > 1) {
    flame.zoom(1 / 50);
    figure.finishBackgroundWork();
    assert.ok(flame.isDrawn && flame.spans.length < 400 * 64 && barsOf(flame).length > 0);
  }
  const standing = flame.spans.filter(
    ({ start, end }) => start <= 777_777_777 && end > 777_777_777,
  );
  assert.deepEqual(
    standing.map(({ start }) => start),
    figure.model.session.track.stack().flatMap(({ lockedAt }) => lockedAt ?? []),
  );
});

test("a race speaks of checks only where its chart shows them", () => {
  const figure = new Figure({ lesson: "pruning" });
  assert.equal(figure.caption, "Fewest steps: Fewest first.");
  assert.match(figure.set({ panels: "" }).caption, /Fewest checks: Backtracking/);
});

test("between a lesson's captions, its timeline lets the search be stepped and played", () => {
  const figure = new Figure({ lesson: "billion", speed: 1000 });
  assert.notEqual(figure.scene.live.stepsPerCaption, 1);
  assert.equal(figure.seek(777_777_777).next().position, 777_777_778);
  figure.player.play();
  for (let tick = 0; tick < 10; tick++, figure.finish()) figure.player.tick(100);
  assert.deepEqual([figure.position, figure.scene.live.stepsPerCaption], [777_778_778, 1]);
  figure.player.pause();
  assert.match(figure.seek(999_999_000).play().caption, /^Step 1,000,000,000/);
});

test("the last dead end leads to the first, and the bug lab knows the correct move", () => {
  const figure = new Figure({ puzzle, panels: "why", step: 40 });
  assert.equal(figure.move(figure.state("why").toDeadEnd()).position, 21);
  const lab = new Figure({ lesson: "no-undo", step: 21 }).finishBackgroundWork();
  assert.deepEqual(lab.state("bugs").instead.event, {
    kind: "backtrack",
    row: 0,
    col: 3,
    digit: 3,
    depth: 1,
  });
  assert.deepEqual(
    lab.scene.pictures.map(({ cells }) => cells[3]),
    [3, 0],
  );
  assert.ok(lab.state("bugs").layer);
});

test("once the reader has left the captions, Next goes by steps even at a step that has one", () => {
  const figure = new Figure({ lesson: "billion" }).finishBackgroundWork();
  const { player } = figure;
  assert.match(figure.move(player.roamTo(1000)).caption, /^Step 1,000:/);
  assert.equal(figure.next().position, 1001);
  assert.equal(figure.move(player.roamTo(999)).next().next().position, 1001);
  assert.equal(figure.move(player.toFrame(1)).next().position, 1_000_000);
});

test("a zoomed flame chart follows the board, but not back from where the reader has moved it", () => {
  const figure = new Figure({
    puzzle: PUZZLES.classic,
    panels: "tree",
    step: 100,
  }).finishBackgroundWork();
  const { flame } = figure.state("tree");
  const isInView = () => flame.window[0] <= figure.position && figure.position < flame.window[1];
  flame.zoom(1 / 1000);
  const width = flame.window[1] - flame.window[0];
  for (const position of [50_000, 87_827, 0]) {
    figure.seek(position);
    assert.ok(isInView(), `${flame.window} at ${position}`);
    assert.equal(Math.round(flame.window[1] - flame.window[0]), Math.round(width));
  }
  flame.zoom(1, 0, 5);
  figure.move(figure.model.session.settle());
  assert.equal(isInView(), false);
});

test("with every line on, Play shows just the lines that Next does, to the very last", () => {
  const shown = ({ position, scene, caption }) => `${position} ${scene.line} ${caption}`;
  const [stepped, played] = [0, 1].map(() => new Figure({ lesson: "recursion", speed: 10 }));
  const expected = [];
  while (!stepped.scene.live.atEnd) expected.push(shown(stepped.next()));
  const seen = [];
  for (played.player.play(); played.player.playing; seen.push(shown(played.finish())))
    played.player.tick(100);
  assert.deepEqual(seen, expected);
  assert.match(seen.at(-1), /first call returns True, which ends the search/);
});

test("going to the step on show leaves the lines after it", () => {
  const figure = new Figure({ lesson: "recursion" });
  const atDeadEnd = figure.caption;
  assert.notEqual(figure.next().caption, atDeadEnd);
  assert.equal(figure.position, 21);
  assert.equal(figure.move(figure.model.session.goTo("deadend")).caption, atDeadEnd);
});

test("forward checking's third caption names the cell that has just lost its 1", () => {
  const figure = new Figure({ lesson: "forward-checking" }).next().next();
  const { event, run } = figure.model.session.track;
  assert.deepEqual([event.kind, event.row, event.col, event.digit], ["strike", 2, 3, 1]);
  assert.equal(run.pencilMarks[12] & 1, 1, "(3,0) still has it");
  assert.match(figure.caption, /^1 is struck from the domain of \(2,3\),/);
});
