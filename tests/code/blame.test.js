// Programs that look faulty and are not, or may not be: none of them is accused.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES } from "../support/engine.js";
import { PROGRAMS, literalOf, mutate, resized, singles } from "../support/programs.js";
import { faultsOf, judge, judgeInCountedTime, kindsOf } from "../support/runner.js";

const [PY, JS] = ["textbook.py", "textbook.js"];

test("a solver that keeps a tally of its solutions is given no fault, and one that keeps none is", async () => {
  const searchingOn = (start, tally) =>
    `${start}\n${mutate(JS, "if (solve(board)) return true;", "solve(board);")}`.replace(
      "if (!empty) return true;",
      `if (!empty) return void (${tally});`,
    );
  for (const [start, tally, severity] of [
    ["let count = 0;", "count++", "note"],
    ["const solutions = [];", "solutions.push(String(board))", "note"],
    ["const all = [];", "all.push(structuredClone(board))", "note"],
    ["", "0", "fault"],
  ]) {
    const { findings } = await judge("javascript", searchingOn(start, tally));
    assert.deepEqual(kindsOf({ findings }), [["no-stop", severity]], tally);
  }
});

test("a solver that counts, yields or suits another size is given no fault", async () => {
  const counter = PROGRAMS[PY].replace(
    /def solve[^]*/,
    `def solve(board):
    empty = find_empty(board)
    if empty is None:
        return 1
    (row, col), found = empty, 0
    for digit in range(1, 10):
        if fits(board, row, col, digit):
            board[row][col] = digit
            found += solve(board)
            board[row][col] = 0
    return found
`,
  );
  const counted = await judge("python", counter);
  assert.deepEqual(kindsOf(counted), [["no-stop", "note"]]);

  const generators = {
    python: counter
      .replace("return 1", "yield board\n        return")
      .replace("found += ", "yield from "),
    javascript: mutate(JS, "if (solve(board)) return true;", "yield* solve(board);")
      .replace("function solve", "function* solve")
      .replace("if (!empty) return true;", "if (!empty) return yield board;"),
  };
  for (const [language, code] of Object.entries(generators)) {
    const { outcome, findings } = await judge(language, code);
    assert.deepEqual([outcome, findings], ["solved", []], language);
  }

  const small = resized(PROGRAMS[JS], 4);
  const { outcome, puzzle, findings } = await judge("javascript", small);
  assert.deepEqual([outcome, puzzle.length, findings], ["solved", 16, []]);
  await assert.rejects(judge("javascript", PROGRAMS[JS], { puzzle: PUZZLES.backtrack }), {
    reason: "size",
    message: "9×9",
  });
  await assert.rejects(judge("python", "#include <vector>\nint main() {}"), { reason: "language" });
});

test("a solveSudoku that a judge would turn down is told why", async () => {
  const returnsCopy = `${PROGRAMS["copies.js"].replace("=== 0", '=== "."').replaceAll("=== digit", "== digit")}const solveSudoku = (board) => solve(board);`;
  const programs = [
    [PROGRAMS[JS].replaceAll("solve(", "solveSudoku("), /rows of characters/],
    [returnsCopy, /not filled in/],
  ];
  for (const [code, message] of programs) {
    const { outcome, findings } = await judge("javascript", code);
    assert.deepEqual([outcome, findings.map(({ kind }) => kind)], ["solved", ["judge"]]);
    assert.match(findings[0].message, message);
  }
});

test("what an older Python or NumPy allowed is not held against the program", async () => {
  const uses = [
    "import numpy\nnumpy.zeros(9, numpy.int)",
    "import numpy\nint(numpy.array([5]))",
    "import numpy\nnumpy.reshape([0] * 81, newshape=(9, 9))",
    "from collections import Iterable",
    "import random\nrandom.sample({1, 2}, 1)",
  ];
  for (const use of uses) {
    const report = await judge("python", `${use}\n${PROGRAMS[PY]}`);
    assert.deepEqual([report.outcome, faultsOf(report)], ["error", []], use);
    assert.match(report.findings[0].message, /no longer has/);
  }
  const timed = await judge("python", `import time\ntime.clock()\n${PROGRAMS[PY]}`);
  assert.deepEqual([timed.outcome, timed.findings], ["solved", []]);
});

test("a function that makes puzzles is not taken for the solver", async () => {
  const code = `${PROGRAMS[JS].replace("solve(board) {", "solve(board, goOn) {\n  if (!goOn) return false;").replace("(solve(board))", "(solve(board, goOn))")}
function dig(board) {
  for (let at = 0; at < 9; at++) board[at][at] = 0;
}`;
  const report = await judge("javascript", code);
  assert.deepEqual([report.entry, faultsOf(report)], ["solve", []]);
  assert.equal((await judge("javascript", code, { entry: "dig" })).entry, "dig");
});

test("one attempt is not blamed for giving up, where the program makes it again and again", async () => {
  const programs = {
    python: `${PROGRAMS[PY].split("def solve")[0]}def solve(board):
    while empty := find_empty(board):
        legal = [digit for digit in range(1, 10) if fits(board, *empty, digit)]
        if not legal:
            return False
        board[empty[0]][empty[1]] = random.choice(legal)
    return True


def play(window):
    board = window.read()
    while not solve(board):
        board = window.read()
`,
    javascript: `${PROGRAMS[JS].split("function solve")[0]}function solve(board) {
  for (let empty; (empty = findEmpty(board)); ) {
    const legal = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => fits(board, ...empty, digit));
    if (!legal.length) return false;
    board[empty[0]][empty[1]] = legal[Math.floor(Math.random() * legal.length)];
  }
  return true;
}

function play(form) {
  while (!solve(form.read()));
}`,
  };
  for (const [language, code] of Object.entries(programs)) {
    const seen = async (text) =>
      (await judge(language, text, { entry: "solve" })).findings.map(
        ({ kind, severity }) => `${kind} ${severity}`,
      );
    assert.deepEqual(await seen(code), ["no-retry note"]);
    assert.deepEqual(await seen(code.replace(/while (not|\(!)/, "if $1")), ["no-retry fault"]);
  }
});

test("a docstring may come before an import from __future__", async () => {
  const code = `"""A solver."""\nfrom __future__ import annotations\n${PROGRAMS[PY]}`;
  const { outcome, findings } = await judge("python", code);
  assert.deepEqual([outcome, findings], ["solved", []]);
});

test("a function that parses a text is given one, or else not blamed", async () => {
  const parser = (rowEnd) => `${PROGRAMS[JS]}function solveSudoku(text) {
  const board = text.split("${rowEnd}").map((row) => [...row].map(Number));
  solve(board);
  return board;
}`;
  const fed = await judge("javascript", parser("\\n"));
  assert.deepEqual(
    [fed.outcome, fed.feed, fed.length, faultsOf(fed)],
    ["solved", "text:'0'", 8365, []],
  );
  const unfed = await judge("javascript", parser(";"), { entry: "solveSudoku", feed: "rows:0" });
  assert.deepEqual([unfed.outcome, faultsOf(unfed)], ["error", []]);
});

test("a script that calls its search itself is not held to a judge's kind of board", async () => {
  const solver = `${PROGRAMS[PY].replace("== 0", '== "."').replace("= 0\n", '= "."\n')}
def solveSudoku(board):
    solve(board)
`;
  const script = await judge("python", `${solver}solve([["."] * 9 for _ in range(9)])\n`);
  assert.deepEqual([script.outcome, script.feed, script.findings], ["solved", "numbers:.", []]);
  assert.equal(faultsOf(await judge("python", solver))[0].kind, "bad-check");
});

test("an error for want of a page or a collaborator is only a note, even in mid-search", async () => {
  const undo = "board[row][col] = 0;";
  const programs = [
    mutate(JS, undo, `${undo} document.title = "Going back";`),
    `${mutate(JS, undo, `${undo} tracker.count();`)}let tracker;
class Solver {
  constructor(statistics) { tracker = statistics; }
  solveIt(board) { return solve(board); }
}`,
  ];
  for (const code of programs)
    for (const puzzle of [
      PUZZLES.classic,
      "." + "34678912672195348198342567859761423426853791713924856961537284287419635345286179",
    ]) {
      const report = await judge("javascript", code, { puzzle });
      assert.deepEqual([report.length > 0, faultsOf(report)], [true, []]);
    }
  const typo = await judge("javascript", mutate(JS, undo, `${undo} board.count();`));
  assert.equal(faultsOf(typo)[0].kind, "error");
});

test("a program for 16×16 is refused by name, though it has a 9 among its symbols", async () => {
  const code = `${resized(PROGRAMS[JS], 16)}const last = "9";`;
  await assert.rejects(judge("javascript", code), { reason: "size", message: "16×16" });
  const hexadecimal = code
    .replace("[col] = digit", '[col] = "0123456789ABCDEF"[digit - 1]')
    .replaceAll("=== 0", '=== "?"');
  const puzzle = "123456789ABCDEFG".padEnd(256, ".");
  await assert.rejects(judge("javascript", hexadecimal, { puzzle }), { reason: "symbols" });
});

test("a long search on a board that was never found is not called endless", async () => {
  const code = `function count(cells) {
  for (let step = 0; step < 1e15; step++) cells[step % 81] = step;
}
count([]);`;
  const { findings } = await judgeInCountedTime(code, { entry: "script", seconds: 1 });
  assert.deepEqual(kindsOf({ findings }), [["slow", "note"]]);
});

test("a guess at the board that no run bears out makes a note of a fault", async () => {
  const seen = async (code) =>
    (await judge("python", code)).findings.map(({ kind, severity }) => `${kind} ${severity}`);
  // Its digits are letters, which no feed has, so it finds that anything fits.
  const letters = mutate(
    PY,
    "if fits(board, row, col, digit)",
    "if fits(board, row, col, names[digit])",
  )
    .replace("def solve(board)", 'def solve(board, start, names=" abcdefghi")')
    .replace("if solve(board)", "if solve(board, start)");
  assert.deepEqual(new Set(await seen(letters)), new Set(["bad-check note"]));
  assert.match((await judge("python", letters)).findings[0].message, /how it was called/);
  const skips = letters.replace("names[digit]", "digit").replace("range(1, 10)", "range(1, 9)");
  assert.equal((await seen(skips))[0], "digit-skipped fault");

  const first = (line) => mutate(PY, "def solve(board):", `def solve(board):\n    ${line}`);
  assert.deepEqual(await seen(first("board = {**board}")), ["error note"]);
  assert.equal((await seen(first("board[len(board) / 3]")))[0], "error fault");
  assert.equal((await seen(first("print(bored)")))[0], "error fault");
  const driven = `${first("print(title)")}title = input().split("|")[90]\nsolve(title)\n`;
  assert.deepEqual(await seen(driven), ["error note"]);
});

test("a pass is not blamed for never guessing, where the program has a search besides", async () => {
  const pass = singles("for _ in range(81)");
  const code = `${pass}\ndef search(state):\n    solve(state.rows)\n    return any(search(one) for one in state.guesses())\n`;
  const { entry, findings } = await judge("python", code);
  assert.deepEqual([entry, kindsOf({ findings })], ["solve", [["never-guesses", "note"]]]);
});

test("a script whose board was never found is not blamed for what may be at work elsewhere", async () => {
  const programs = [
    "const stage = new Engine.Stage(900, 600);",
    'const cells = [];\nfor (let at = 0; ; at++) console.log((cells[at % 81] = at), " ".repeat(999));',
  ];
  for (const code of programs) {
    const report = await judge("javascript", code);
    assert.deepEqual([report.outcome, faultsOf(report)], ["error", []]);
  }
  const typo = `${PROGRAMS[JS]}Solve("${PUZZLES.classic}");`;
  assert.equal(faultsOf(await judge("javascript", typo))[0].kind, "error");
});

test("HTML and JSX are other languages, and no syntax errors", async () => {
  const pages = [
    `${PROGRAMS[JS]}const View = () => (\n  <table onClick={solve} />\n);`,
    `<!doctype html>\n<script>\n${PROGRAMS[JS]}</script>`,
  ];
  for (const code of pages) await assert.rejects(judge("javascript", code), { reason: "language" });
});

test("a library that another script defines is asked for, and a misspelt name is still a fault", async () => {
  const first = (line) => mutate(JS, "function solve(board) {", `function solve(board) {\n${line}`);
  const borrowers = {
    _: first("const digits = _.range(1, 10);"),
    BOARD_SIZE: first("const size = BOARD_SIZE;"),
    drawGrid: first("drawGrid();"),
    Stopwatch: first("const watch = new Stopwatch();"),
    lodash: `(function (tools) {\n${PROGRAMS[JS]}solve(tools.chunk("${PUZZLES.classic}"));\n})(lodash);`,
  };
  for (const [name, code] of Object.entries(borrowers)) {
    const { findings } = await judge("javascript", code, {
      entry: name === "lodash" ? "script" : null,
    });
    assert.deepEqual(kindsOf({ findings }), [["error", "note"]], name);
    assert.match(findings[0].message, new RegExp(`It uses ${name}, .*another script`));
  }
  for (const slip of [
    "bord[0][0];",
    "bord.length;",
    "console.log(bord);",
    "math.floor(1.5);",
    "findEmty(board);",
  ])
    assert.equal(faultsOf(await judge("javascript", first(slip)))[0]?.kind, "error", slip);
});

test("a solver that never indexes its board twice is not blamed for being given rows", async () => {
  const code = `const PAIRS = [[0, 1]];
function solve(cells) {
  if (cells[PAIRS[0][1]].options[0]) return false;
  cells[0].options[0] = true;
  return solve(cells);
}`;
  const report = await judge("javascript", code);
  assert.deepEqual([report.outcome, faultsOf(report)], ["error", []]);
});

test("an error that follows a made-up answer is only a note, and a misspelt name there is a fault", async () => {
  const rows = literalOf(PUZZLES.classic);
  const python = (last) => `${mutate(PY, "if solve(board):", "if solve(board) and False:")}
solve(${rows})
${last}`;
  const javascript = `${mutate(JS, "if (solve(board)) return true", "solve(board)")}
solve(${rows});
prompt("Show them? ").match(/\\w/)[0];`;
  for (const report of [
    await judge("python", python('int(input("How many? "))')),
    await judge("javascript", javascript),
  ]) {
    assert.deepEqual(kindsOf(report), [["error", "note"]]);
    assert.match(report.findings[0].message, /after asking for input/);
  }
  const solved = await judge("python", `${PROGRAMS[PY]}\nsolve(${rows})\nint(input())`);
  assert.deepEqual([solved.outcome, kindsOf(solved)], ["solved", [["error", "note"]]]);
  assert.ok(solved.result.solved > 10);
  for (const slip of ["input()\nprnt(1)", 'int("")'])
    assert.deepEqual(kindsOf(await judge("python", python(slip))), [["error", "fault"]], slip);
});

test("a search that goes by chance is not blamed for bad luck", async () => {
  const annealer = `function solve(board) {
  const free = board.flatMap((line, row) => line.flatMap((digit, col) => (digit ? [] : [[row, col]])));
  for (let temperature = 20; temperature > 0; temperature--)
    for (const [row, col] of free) board[row][col] = 1 + Math.floor(Math.random() * 9);
}`;
  const { findings } = await judge("javascript", annealer);
  assert.deepEqual([findings[0].severity, /bad luck/.test(findings[0].message)], ["note", true]);
  const plain = await judge("javascript", annealer.replaceAll("temperature", "round"));
  assert.equal(faultsOf(plain).length, 1);

  const waiting = mutate(JS, "if (!empty) return true;", "if (empty) while (Math.random() > 0);");
  assert.deepEqual(kindsOf(await judgeInCountedTime(waiting, { seconds: 0.3 })), [
    ["slow", "note"],
  ]);
});

test("a file beside the program, and Python 2's division, are named and not held against it", async () => {
  const beside = await judge("python", `from .board import Board\n${PROGRAMS[PY]}`);
  assert.deepEqual(kindsOf(beside), [["error", "note"]]);
  assert.match(beside.findings[0].message, /not available here: \.board$/);

  const dividing = mutate(PY, "row - row % 3, col", "row / 3 * 3, col");
  assert.deepEqual(kindsOf(await judge("python", dividing)), [["error", "fault"]]);
  const old = await judge("python", `class Board(object):\n    pass\n${dividing}`);
  assert.deepEqual(kindsOf(old), [["error", "note"]]);
  assert.match(old.findings[0].message, /Python 2, where \/ gave a whole number/);
});

test("a solver is given the size of its boxes, and is not blamed for a number that was made up", async () => {
  const taking = (name) =>
    PROGRAMS[JS].replace(/(fits|solve)\(board/g, `$&, ${name}`).replace(/\b3\b/g, name);
  const known = await judge("javascript", taking("boxSize"));
  assert.deepEqual([known.outcome, known.findings], ["solved", []]);
  const unknown = await judge("javascript", taking("base"));
  assert.deepEqual(kindsOf(unknown), [["bad-check", "note"]]);
});

test("a solver that takes no board is not blamed for what its driver would have set up", async () => {
  const sketch = `let grid;
function setup() { grid = new Grid("${PUZZLES.classic}"); }
function solveSudoku() { grid.cells[0][0] = 1; }`;
  const report = await judge("javascript", sketch);
  assert.deepEqual([report.entry, kindsOf(report)], ["solveSudoku", [["error", "note"]]]);
});

test("a solver with one more rule is not blamed for giving up on a plain puzzle", async () => {
  const withRule = (name) =>
    mutate(
      JS,
      "const top =",
      `if (row === col && board.some((line, ${name}) => line[${name}] === digit)) return false;\nconst top =`,
    );
  const { findings } = await judge("javascript", withRule("diagonal"));
  assert.deepEqual([findings[0].severity, /more rules/.test(findings[0].message)], ["note", true]);
  assert.equal(faultsOf(await judge("javascript", withRule("at"))).length, 1);
});

test("a solver that leaves its solution in a variable is not blamed for searching on", async () => {
  const python = mutate(PY, "if solve(board):", "if solve(board) and False:").replace(
    "    empty = find_empty(board)\n",
    "$&    global kept\n    kept = kept if empty else [line[:] for line in board]\n",
  );
  const javascript = mutate(JS, "if (solve(board)) return true", "solve(board)").replace(
    "if (!empty) return true;",
    "if (!empty) return void (kept = structuredClone(board));",
  );
  for (const report of [
    await judge("python", `kept = None\n${python}`),
    await judge("javascript", `let kept;\n${javascript}`),
  ])
    assert.deepEqual(kindsOf(report), [["no-stop", "note"]]);
});
