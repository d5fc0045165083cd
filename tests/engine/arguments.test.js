import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";

const memories = [];
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const instance = await instantiate(...args);
  // Node has wasm of its own.
  if (instance.exports.run_step) memories.push(instance.exports.memory);
  return instance;
};
const engine = await import("../../dist/engine.js");
const { PUZZLES } = await import("../../www/lessons/puzzles.js");
const { Solver, Prover, PuzzleGenerator } = engine;
const PUZZLE = PUZZLES.backtrack;

test("before init the error says what to do, and init loads once", async () => {
  assert.throws(() => new Solver(PUZZLE), { code: "init", message: /await init\(\)/ });
  await Promise.all([engine.init(), engine.init()]);
  await engine.init();
  assert.equal(memories.length, 1);
});

test("positions are clamped and rounded down", () => {
  const run = new Solver(PUZZLE);
  for (const [asked, reached] of [
    [2.9, 2],
    [-1, 0],
    [1e300, 46],
    [-Infinity, 0],
    [Infinity, 46],
  ]) {
    run.seek(asked);
    assert.equal(run.position, reached);
  }
  for (const bad of [NaN, "3", null, undefined, 3n])
    assert.throws(() => run.seek(bad), { code: "option" });
});

test("errors name what was wrong", () => {
  const cells = [256, ...Array(15).fill(0)];
  const cases = [
    [() => new Solver(PUZZLE, { stratgy: "mrv" }), /"stratgy".*strategy/],
    [() => new Solver(PUZZLE, { strategy: "dfs" }), /"dfs".*backtracking/],
    [() => new Solver(PUZZLE, { box: "3x3" }), /3x3.*4×4/],
    [() => new Solver({ size: 4, cells }), /cells\[0\].*256/],
    [() => new Solver({ size: 4, cells: new Uint8Array(16).fill(5) }), /\(0,0\) holds 5/],
    [() => engine.generate({ size: 7 }), /size.*not 7/],
    [() => engine.generate({ seed: 0.5 }), /seed.*0\.5/],
  ];
  for (const [call, message] of cases) assert.throws(call, { code: "option", message });
});

test("use after free is a coded error", () => {
  const run = new Solver(PUZZLE);
  const others = [new Prover(PUZZLE), new PuzzleGenerator({ size: 4 })];
  for (const object of [run, run, ...others]) object.free();
  const uses = [
    () => run.step(),
    () => run.board,
    () => [...run],
    ...others.map((one) => () => one.advance()),
  ];
  for (const use of uses) assert.throws(use, { code: "freed" });
});

test("no argument traps the wasm or fails without a code", () => {
  const odd = [
    NaN,
    -1,
    0,
    0.5,
    4,
    255,
    256,
    2 ** 32,
    1e300,
    Infinity,
    "",
    "x",
    "\ud800",
    true,
    null,
    undefined,
  ];
  odd.push(7n, Symbol(), [], [[]], {}, () => {}, new Uint8Array(3), Object.create(null), {
    length: 1e9,
  });
  const bystander = new Solver(PUZZLE);
  const run = new Solver(PUZZLE);
  const cells = new Uint8Array(16);
  const withEach = (keys, call) => [
    call,
    ...keys.split(" ").map((key) => (value) => call({ [key]: value })),
  ];
  const calls = [
    ...["parse", "read", "write", "rotate", "mirror", "solve", "boxOf"].map((name) => engine[name]),
    ...["seek", "scan", "locate", "depthAt", "blame"].map((name) => (value) => run[name](value)),
    (value) => new Solver(value).free(),
    (value) => new Solver({ size: value, cells }).free(),
    (value) => new Solver({ size: 4, cells: value }).free(),
    (value) => new Solver({ size: 4, cells: Array(16).fill(value) }).free(),
    (value) => engine.write(PUZZLE, value),
    (value) => run.conflicts(value, 0, 1),
    (value) => run.conflicts(0, 0, value),
    ...withEach("strategy find box bug", (options) => new Solver(PUZZLE, options).free()),
    ...withEach("size seed box givens", engine.generate),
    ...withEach("size alphabet box", (options) => engine.read(PUZZLE, options)),
    ...withEach("box budgetMs", (options) => engine.solve(PUZZLE, options)),
    ...withEach("kind row col maxDepth forced unit", (query) => run.locate(query)),
    ...withEach("from to budgetMs", (options) => run.locate({ kind: "lock" }, options)),
    ...withEach("since budgetMs", (options) => run.depthAt(9, options)),
  ];
  for (const call of calls) {
    for (const value of odd) {
      try {
        call(value);
      } catch (error) {
        assert.match(
          String(error.code),
          /^(option|parse|conflict)$/,
          `${call} with ${inspect(value)}: ${error.stack}`,
        );
      }
    }
  }
  assert.equal([...bystander].length, 46);
});

test("a solver stays under 32 MB, and memory is flat over thousands of them", () => {
  const bytes = () => memories[0].buffer.byteLength;
  const cycle = (count) => {
    for (let turn = 0; turn < count; turn++) {
      const run = new Solver(PUZZLES.classic);
      run.seek(20_000);
      run.free();
      assert.throws(() => new Solver(`11${".".repeat(14)}`));
    }
  };
  cycle(100);
  const warm = bytes();
  cycle(3000);
  assert.equal(bytes(), warm);

  const endless = new Solver(".".repeat(256), { find: "all" });
  while (endless.scanned < 2e9) endless.scan(50);
  for (let turn = 1; turn < 200; turn++) endless.seek((turn * 987_654_321) % 2e9);
  assert.ok(bytes() < 32e6, `${bytes()} bytes`);
});
