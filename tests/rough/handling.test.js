// A seeded random user of the playground. After each action, what is on show must agree with a
// fresh run of the engine. ROUGH_ACTIONS and ROUGH_SEED give a longer or another run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { listing, markOf } from "../../www/listings/index.js";
import { open } from "../playground/page.js";
import { PUZZLES, Solver, generate, line, write } from "../support/engine.js";
import { installUser } from "./user.js";
import { textOf } from "../listings/cases.js";

const ACTIONS = Number(process.env.ROUGH_ACTIONS ?? 400);
const SEED = Number(process.env.ROUGH_SEED ?? 1);

const WORDS = {
  select: /empty cell|legal digit|domain/,
  filter: /strikes out/,
  strike: /is struck/,
  wipeout: /is empty/,
  try: /^Try/,
  clash: /clashes/,
  lock: /locked/,
  deadend: /^Dead end/,
  backtrack: /^Backtrack/,
  solved: /olved|olution/,
  exhausted: /searched|no solution|gives up/,
};

function pastes() {
  const sizes = [
    [4, 6],
    [6, 16],
    [8, 30],
    [9, 34],
    [12, 85],
    [16, 170],
  ];
  const made = sizes.map(([size, givens], at) =>
    write(
      generate({ size, givens, seed: SEED }),
      ["grid", "json", "python", "csv", "line"][at % 5],
    ),
  );
  return [
    ...made,
    PUZZLES.backtrack,
    PUZZLES.classic,
    PUZZLES.inkala,
    "1......2..1..2..",
    "12345",
    "<b>x</b>",
  ];
}

/** The board, with "?" where the text twin speaks of a trial or a clash instead. */
function twinOf({ board, event, size }) {
  const cells = [...line(board)];
  const onTrial = event?.kind === "try" || event?.kind === "clash" ? [event] : [];
  const repeats = event?.clashes?.flatMap(({ first, second }) => [first, second]) ?? [];
  for (const { row, col } of [...onTrial, ...repeats]) cells[row * size + col] = "?";
  return cells.join("");
}

function assertAgrees(shown) {
  // On its way to a far position, it has announced none.
  if (shown.isBusy) return;
  const { puzzle, box, find, pick, bug, mode, language = "python" } = shown.attributes;
  const strategies = (shown.attributes.strategy ?? "backtracking").split(" ");
  if (shown.error)
    return assert.throws(() => new Solver(puzzle, { box }), { code: "conflict" }, shown.error);

  if (mode === "hand") {
    // The moves are the user's own, but they keep the givens and the rules.
    const held = [...shown.boards[0]].map((one, at) => (one === "?" ? puzzle[at] : one)).join("");
    assert.ok([...puzzle].every((given, at) => given === "." || given === held[at]));
    return new Solver(held, { box }).free();
  }

  const runs = strategies.map((strategy) => new Solver(puzzle, { strategy, box, find, pick, bug }));
  // At its first difference, the bug lab shows the correct run beside its own.
  if (bug && shown.boards.length > runs.length)
    runs.push(new Solver(puzzle, { strategy: strategies[0], box }));
  for (const run of runs) run.seek(shown.position);
  // Fast play marks no single try.
  const isFast = /along the thread/.test(shown.caption);
  assert.deepEqual(shown.boards, runs.map(isFast ? ({ board }) => line(board) : twinOf));
  assert.equal(Math.max(...runs.map((run) => run.position)), shown.position);
  const [{ event, size, stats, stack, calls, checks }] = runs;
  for (const run of runs) run.free();
  if (mode !== "predict")
    assert.equal(shown.counter.split(" /")[0], shown.position.toLocaleString("en"));
  if (mode === "race") return;

  const { lines } = listing({ language, strategy: strategies[0], find, pick, bug, size });
  const isInferred = ["strike", "wipeout"].includes(event?.kind);
  // A call that the user has chosen shows the line at which it waits.
  const waiting = Number(shown.chosenDepth) < event?.depth - isInferred && stack[shown.chosenDepth];
  const mark = !waiting ? markOf(event) : waiting.reason ? "recurse-forced" : "recurse";
  const running = lines.find(({ marks }) => marks.includes(mark));
  assert.equal(shown.code, textOf(running));
  assert.deepEqual(
    shown.stats,
    [calls, stats.locks, stats.backtracks, stats.tries, stats.clashes, checks].map((count) =>
      count.toLocaleString("en"),
    ),
  );
  // Fast play's caption, the score, and the question about a cell that the learner picked are not about the event.
  if (!event || isFast || /^You got|^Which digit|is a given/.test(shown.caption)) return;
  if ("row" in event) assert.ok(shown.caption.includes(`(${event.row},${event.col})`));
  if (mode !== "predict") assert.match(shown.caption, WORDS[event.kind]);
}

test(`${ACTIONS} random actions from seed ${SEED}`, async (t) => {
  const page = await open(
    t,
    `#puzzle=${PUZZLES.backtrack}&panels=code+stats+stack+tree+debug+queue&v=1`,
    { reducedMotion: "no-preference" },
  );
  await page.evaluate(installUser, { seed: SEED, pastes: pastes() });
  const history = [];
  let busy = 0;
  const visited = new Set();
  for (let count = 0; count < ACTIONS; count++) {
    const { action, shown } = await page.evaluate(() => window.actAtRandom());
    history.push(action);
    busy += shown.isBusy;
    visited
      .add(action)
      .add(shown.attributes.mode ?? "step")
      .add(/checking|consistency/.test(shown.attributes.strategy) && "domains")
      .add(shown.position > 0 && "moved");
    try {
      assertAgrees(shown);
    } catch (cause) {
      throw new Error(`Action ${count}, after ${history.slice(-8)}: ${JSON.stringify(shown)}`, {
        cause,
      });
    }
  }
  t.diagnostic(`${ACTIONS - busy} compared, ${busy} caught in mid-seek`);
  assert.ok(busy < ACTIONS / 10);
  for (const wanted of [
    "edit",
    "paste",
    "re-add",
    "resize",
    "reverse",
    "race",
    "predict",
    "moved",
    "domains",
  ]) {
    assert.ok(visited.has(wanted), `never got to ${wanted}`);
  }
});
