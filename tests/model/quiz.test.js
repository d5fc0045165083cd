import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES, Solver, line } from "../support/engine.js";
import { Figure } from "../support/figure.js";

function quiz(attributes = {}) {
  const figure = new Figure({ puzzle: PUZZLES.backtrack, mode: "predict", ...attributes });
  return { figure, round: figure.state("predict") };
}

/** Next, until a question of this type waits. */
function reach(type, attributes) {
  const { figure, round } = quiz(attributes);
  while (round.question?.type !== type) figure.next();
  return { figure, round };
}

function answerAll({ figure, round }) {
  for (figure.next(); round.question; figure.next()) {
    const { cells, clashes, digit } = round.question;
    if (cells.length) round.pick(cells[0]);
    figure.move(round.answer({ clashes, digit }));
  }
}

/** What a key does, or undefined if the quiz leaves it to the widget. */
function key({ figure, round }, name) {
  const actions = {
    act: (change) => change(),
    move: (work) => figure.move(work()),
    seek: figure.seek,
  };
  const { feature } = figure.scene.features.find(({ state }) => state === round);
  const event = { key: name, target: { matches: () => false } };
  const act = feature.onKey({ scene: figure.scene, state: round, actions }, event);
  act?.();
  return Boolean(act);
}

test("a quiz has stops of its own, and leaves the frames alone", () => {
  const figure = new Figure(
    { puzzle: PUZZLES.backtrack, mode: "predict", range: "4-" },
    { frames: ["9"] },
  );
  const { questions } = figure.state("predict").quiz;
  assert.deepEqual(figure.model.session.frames.list, []);
  assert.deepEqual([figure.position, figure.next().position], [4, questions[0].at]);
});

test("without a seed, the questions stay the same from release to release", () => {
  const released = {
    "backtrack backtracking": [0, 2, 6, 8, 13, 21, 25, 27, 31, 33, 39, 41],
    "classic backtracking": [0, 2, 8, 10, 12, 73, 80, 98, 102, 104, 114, 116],
    "inkala propagation": [0, 3, 6, 8, 11, 35, 48, 77, 109, 111, 113, 115],
  };
  for (const [run, stops] of Object.entries(released)) {
    const [name, strategy] = run.split(" ");
    assert.deepEqual(quiz({ puzzle: PUZZLES[name], strategy }).round.quiz.stops, stops);
  }
});

test("a seed always gives the same questions, and every seed as many", () => {
  for (const [puzzle, strategy, fewest] of [
    [PUZZLES.backtrack, "backtracking", 20],
    [PUZZLES.classic, "backtracking", 30],
    [PUZZLES.inkala, "mrv", 30],
  ]) {
    const sets = Array.from({ length: 30 }, (_, at) => {
      const made = quiz({ puzzle, strategy, seed: `student ${at}` });
      answerAll(made);
      assert.match(made.figure.caption, /10 of 10 right/);
      return String(made.round.quiz.stops);
    });
    assert.ok(new Set(sets).size >= fewest, `${new Set(sets).size} sets`);
    assert.equal(String(quiz({ puzzle, strategy, seed: "student 7" }).round.quiz.stops), sets[7]);
  }
  // A teacher's marking key depends on these.
  assert.deepEqual(
    quiz({ puzzle: PUZZLES.classic, seed: "Ada" }).round.quiz.stops,
    [0, 7, 261, 451, 686, 913, 1092, 1220, 1312, 1433, 1446, 1448],
  );
});

test("Next, the keys and Play all wait at a question, and say why", () => {
  for (const pass of ["ArrowRight", "PageDown", "End", "Play"]) {
    const made = reach("outcome");
    const { figure, round } = made;
    assert.equal(figure.scene.live.atEnd, true);
    if (pass === "Play") figure.play();
    else assert.ok(key(made, pass));
    assert.equal(figure.position, round.question.at);
    assert.match(figure.caption, /Clash or lock\? Answer, or press Skip\.$/);
  }
});

test("End goes no further than the first open question", () => {
  const made = quiz();
  key(made, "End");
  assert.equal(made.round.question, made.round.quiz.questions[0]);
});

test("a skipped question says so, and is not asked again", () => {
  const { figure, round } = reach("outcome");
  const { at } = round.question;
  assert.match(figure.move(round.skip()).caption, /^Skipped\. /);
  figure.seek(at);
  assert.equal(round.question, undefined);
  assert.deepEqual(round.score.answers[0], {
    step: at,
    type: "outcome",
    given: null,
    right: false,
  });
});

test("a cell can be changed, a given is refused, and a second pick checks it", () => {
  const { figure, round } = reach("next");
  const [right] = round.question.cells;
  round.pick({ row: 0, col: 0 });
  assert.match(figure.caption, /^\(0,0\) is a given/);
  round.pick({ row: 3, col: 0 });
  assert.equal(round.pick(right), undefined);
  assert.match(figure.move(round.pick(right)).caption, /^Right/);
});

test("a digit can be typed, after a change of cell", () => {
  const made = reach("return");
  const { cells, digit } = made.round.question;
  assert.equal(key(made, String(digit)), false);
  made.round.pick({ row: 3, col: 0 });
  made.round.pick(cells[0]);
  assert.equal(key(made, "5"), false);
  key(made, String(digit));
  assert.match(made.figure.caption, /^Right/);
});

test("only Reset erases a finished quiz", () => {
  const made = quiz();
  const { figure, round } = made;
  answerAll(made);
  const { score } = round;
  assert.match(
    figure.move(figure.player.toEdge(-1)).caption,
    /^You got 10 of 10 right. Press Next to look back/,
  );
  figure.move(figure.player.toEdge(1)).play();
  while (figure.position > 0) figure.move(figure.model.session.by(-1));
  assert.deepEqual(round.score, score);
  assert.equal(figure.set({ mode: "step" }).set({ mode: "predict" }).model.session.score.right, 10);
  figure.move(figure.model.session.reset());
  assert.deepEqual(figure.set({ seed: "x" }).set({ seed: null }).model.session.score.right, 0);
});

test("looking back shows each question with the answer that was given", () => {
  const { figure, round } = reach("outcome");
  figure.move(round.answer({ clashes: true })).next();
  round.pick({ row: 2, col: 2 });
  figure.move(round.answer({})).next().move(round.skip());
  const back = () => figure.move(figure.model.session.by(-1)).caption;
  assert.deepEqual(
    [back(), back(), back()],
    [
      "The search tries 1 at (2,2). Clash or lock? You skipped it. A right answer is Clash.",
      "1 is locked at (2,0). Pick the cell that the search takes next. You answered (2,2): right.",
      "The search tries 1 at (0,1). Clash or lock? You answered Clash. A right answer is Lock.",
    ],
  );
});

test("Home in the middle of a quiz keeps the answers, and Next goes on from them", () => {
  const { figure, round } = reach("outcome");
  figure.move(round.answer({ clashes: false })).move(figure.player.toEdge(-1));
  assert.match(figure.caption, /^You have done 1 of 10/);
  assert.equal(figure.next().position, round.quiz.questions[1].at);
});

test("the counter counts questions", () => {
  const made = quiz();
  const count = () => [made.figure.scene.live.lastFrame + 1, made.figure.scene.frameCount];
  assert.deepEqual(count(), [0, 10]);
  made.figure.next();
  assert.deepEqual(count(), [1, 10]);
  made.figure.move(made.figure.player.toEdge(1));
  assert.deepEqual(count(), [10, 10]);
});

test("a full board has nothing to ask, and no score", () => {
  const solver = new Solver(PUZZLES.backtrack);
  solver.seek(46);
  const { figure, round } = quiz({ puzzle: line(solver.board) });
  assert.match(figure.caption, /nothing to predict/);
  assert.doesNotMatch(figure.next().caption, /You got/);
  assert.equal(round.score, undefined);
});
