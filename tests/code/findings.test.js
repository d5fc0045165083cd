// Each kind of mistake, in both languages: what is found, at which line, and on how small a puzzle.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BUG_PUZZLES } from "../../www/listings/bug-puzzles.js";
import { program } from "../../www/listings/index.js";
import { LONG_RUN, PUZZLES, parse, solve } from "../support/engine.js";
import { PROGRAMS, languageOf, lineWith, mutate, resized } from "../support/programs.js";
import { STARTERS, faultsOf, judge } from "../support/runner.js";

const [PY, JS] = ["textbook.py", "textbook.js"];
const WRITE = "[col] = digit";
const emptyIn = (puzzle) => puzzle.split(".").length - 1;
const singles = (loop) => `${PROGRAMS[PY].split("def find_empty")[0]}def solve(board):
    ${loop}:
        for row in range(9):
            for col in range(9):
                legal = [d for d in range(1, 10) if fits(board, row, col, d)]
                if board[row][col] == 0 and len(legal) == 1:
                    digit = legal[0]
                    board[row][col] = digit
`;

/** The kind, the file, the code, the outcome on the classic, the line's text, and the most empty cells. */
const MISTAKES = [
  [
    "bad-check",
    PY,
    mutate(PY, " or board[i][col] == digit", ""),
    "wrong",
    WRITE,
    4,
    /column \d has an? \d at \(/,
  ],
  ["bad-check", JS, mutate(JS, "r < top + 3", "r < top"), "wrong", WRITE, 13, /the box has/],
  [
    "bad-check",
    JS,
    mutate("judge-function.js", 'of "123456789"', "of [1, 2, 3, 4, 5, 6, 7, 8, 9]"),
    "wrong",
    "[c] = ch",
    1,
  ],
  ["bad-check", PY, mutate(PY, "range(1, 10)", "range(1, 11)"), "wrong", null, 12, /leaves 10 at/],
  [
    "given-changed",
    PY,
    mutate("judge-class.py", '!= ".":', '!= "." and at != 0:'),
    "solved",
    '[c] = "."',
    1,
  ],
  [
    "digit-skipped",
    PY,
    mutate(PY, "range(1, 10)", "range(1, 9)"),
    "wrong",
    null,
    2,
    /without writing 9/,
  ],
  [
    "digit-skipped",
    JS,
    mutate(JS, "digit = 1;", "digit = 2;"),
    "wrong",
    null,
    2,
    /without writing 1/,
  ],
  [
    "digit-skipped",
    PY,
    mutate("sets.py", "                cols[c].remove(d)\n", ""),
    "wrong",
    null,
    12,
  ],
  [
    "no-undo",
    PY,
    mutate(PY, "[col] = 0\n    return False", "[col] == 0\n    return False"),
    "wrong",
    WRITE,
    8,
  ],
  ["no-undo", JS, mutate(JS, "      board[row][col] = 0;\n", ""), "wrong", WRITE, 8],
  [
    "no-retry",
    PY,
    mutate(PY, "if solve(board):\n                return True", "return solve(board)"),
    "wrong",
    WRITE,
    6,
  ],
  ["no-retry", JS, mutate(JS, "[col] = 0;", "[col] = 0; return false;"), "wrong", WRITE, 6],
  [
    "no-stop",
    PY,
    mutate(PY, "if solve(board):\n                return True", "solve(board)"),
    "wrong",
    WRITE,
    1,
  ],
  ["no-stop", JS, mutate(JS, "if (solve(board)) return true;", "solve(board);"), "wrong", WRITE, 1],
  ["never-guesses", PY, singles("for _ in range(81)"), "solved", null, 30],
  ["never-guesses", PY, singles("while any(0 in row for row in board)"), "solved", null, 41],
  [
    "stops-early",
    JS,
    mutate(JS, "row < 9", "row < 8"),
    "wrong",
    "if (!empty)",
    2,
    /reports success with 1 cell/,
  ],
  [
    "stops-early",
    PY,
    mutate(PY, "= 0\n    return False", "= 0\n    return True  # here"),
    "wrong",
    "# here",
    6,
  ],
  [
    "result-lost",
    PY,
    `${PROGRAMS[PY]}\n\nclass Solution:\n    def solveSudoku(self, grid):\n        grid = [[0 if c == "." else int(c) for c in row] for row in grid]\n        solve(grid)\n`,
    "wrong",
    WRITE,
    1,
  ],
  ["result-lost", JS, mutate("copies.js", "return board;", "return true;"), "wrong", WRITE, 1],
  [
    "error",
    PY,
    mutate(PY, "for i in range(9)", "for i in range(10)"),
    "error",
    "[row][i]",
    1,
    /IndexError: list index/,
  ],
  [
    "error",
    JS,
    mutate(JS, "[col] = 0;", "[col] = blank;"),
    "error",
    "= blank",
    6,
    /ReferenceError: blank/,
  ],
  [
    "error",
    PY,
    mutate(PY, "def solve(board):", "def solve(board)"),
    "error",
    "def solve",
    51,
    /SyntaxError/,
  ],
  [
    "error",
    JS,
    mutate(JS, "const empty =", "const empty empty ="),
    "error",
    "empty empty",
    51,
    /SyntaxError/,
  ],
  ["endless", JS, mutate(JS, "col < 9; col++", "col < 9; col += 0"), "timeout", "col += 0", 51],
  [
    "endless",
    PY,
    mutate("checks-after.py", "max(board[r][c], 0) + 1", "board[r][c] % 2 + 1"),
    "timeout",
    "% 2",
    51,
    /the same 2 changes/,
  ],
];

for (const [at, [kind, file, code, outcome, line, most, message = /./]] of MISTAKES.entries()) {
  test(`${kind} is found in ${languageOf(file)} (${at})`, async () => {
    const report = await judge(languageOf(file), code, { seconds: outcome === "timeout" ? 1 : 60 });
    const [fault, ...others] = faultsOf(report);
    assert.deepEqual([report.outcome, fault?.kind, others], [outcome, kind, []]);
    assert.equal(report.findings[0], fault);
    assert.match(fault.message, message);
    assert.doesNotMatch(fault.message, /[{}[\]]/);
    if (line) assert.equal(fault.line, lineWith(code, line));
    assert.ok(emptyIn(fault.puzzle) <= most, fault.puzzle);
    assert.equal(solve(fault.puzzle).status, "unique");
    if (outcome === "timeout" || kind === "never-guesses") return;
    const again = await judge(languageOf(file), code, { puzzle: fault.puzzle });
    assert.notEqual(again.outcome, "solved", "the smallest puzzle does show it");
    assert.ok(fault.position <= again.length);
  });
}

test("each built-in listing runs, and each of the bug lab's is given its bug", async () => {
  const { cells, size } = parse(PUZZLES.classic)[0];
  for (const language of ["python", "javascript"]) {
    for (const strategy of ["backtracking", "candidates", "mrv", "propagation"]) {
      const report = await judge(language, program({ language, strategy, size }, cells));
      assert.deepEqual(
        [report.outcome, report.findings],
        ["solved", []],
        `${language} ${strategy}`,
      );
    }
    for (const [bug, text] of Object.entries(BUG_PUZZLES)) {
      const [puzzle] = parse(text);
      const choice = { language, strategy: "backtracking", bug, size: puzzle.size };
      const kinds = faultsOf(await judge(language, program(choice, puzzle.cells))).map(
        ({ kind }) => kind,
      );
      assert.deepEqual(kinds, [bug === "no-box" ? "bad-check" : bug], language);
    }
  }
});

test("the lesson's solver shows one mistake after the other, and is then right", async () => {
  const mends = {
    python: [
      ["range(1, 9)", "range(1, 10)"],
      [
        "return True\n                return",
        "return True\n                        board[row][col] = 0\n                return",
      ],
    ],
    javascript: [
      ["digit < 9", "digit <= 9"],
      ["return true;\n      }", "return true;\n        board[row][col] = 0;\n      }"],
    ],
  };
  for (const [language, [digits, undo]] of Object.entries(mends)) {
    const start = STARTERS.mend[language];
    const kindsIn = async (code) => faultsOf(await judge(language, code)).map(({ kind }) => kind);
    assert.deepEqual(await kindsIn(start), ["no-undo"]);
    assert.deepEqual(await kindsIn(start.replace(...undo)), ["digit-skipped"]);
    assert.deepEqual(await kindsIn(start.replace(...undo).replace(...digits)), []);
  }
});

test("the puzzle is blamed when it is at fault, and the program is not", async () => {
  const puzzles = [
    ["55" + PUZZLES.classic.slice(2), "wrong", /\(0,0\) and \(0,1\) both hold 5, in one row/],
    ["531" + PUZZLES.classic.slice(3), "wrong", /has no solution/],
    ["1" + ".".repeat(80), "solved", /more than one solution/],
  ];
  for (const [puzzle, outcome, message] of puzzles) {
    const report = await judge("javascript", PROGRAMS[JS], { puzzle });
    assert.deepEqual(
      [report.outcome, report.findings.map(({ kind }) => kind)],
      [outcome, ["puzzle"]],
    );
    assert.match(report.findings[0].message, message);
    assert.deepEqual(faultsOf(report), []);
  }
});

test("printing each solution and going on is only a note", async () => {
  const { findings } = await judge("python", PROGRAMS["global-prints-all.py"]);
  assert.deepEqual(
    findings.map(({ kind, severity, position }) => [kind, severity, position]),
    [["no-stop", "note", 8365]],
  );
});

test("Python 2 and a missing package are refused by name, and not held against the program", async () => {
  const refused = [
    ["python", `${PROGRAMS[PY]}print "done"`, /Python 2/],
    ["python", mutate(PY, "in range(9)", "in xrange(9)"), /Python 2/],
    ["python", mutate(PY, "def fits(board, row, col,", "def fits(board, (row, col),"), /Python 2/],
    ["python", `${mutate(PY, "empty is None", "not empty <> None")}print "done"`, /Python 2/],
    ["python", `import pandas as pd\n${PROGRAMS[PY]}`, /package.*pandas/],
    ["python", "import cv2\nFONT_SIZE = 16", /package.*cv2/],
    ["javascript", `const _ = require("lodash");\n${PROGRAMS[JS]}`, /package.*lodash/],
    [
      "javascript",
      "class Board { constructor(text) {} solve() { this.grid[0][0] = 1; } }",
      /called in another way/,
    ],
  ];
  for (const [language, code, message] of refused) {
    const report = await judge(language, code);
    assert.deepEqual([report.outcome, faultsOf(report)], ["error", []]);
    assert.match(report.findings[0].message, message);
  }
  assert.equal((await judge("python", "print('hello')")).outcome, "no-board");
});

test("a run that can't finish is told what it needs, and the limit of a recording is shown", async () => {
  const placements = LONG_RUN.stats.locks.toLocaleString("en");
  const slow = await judge("python", PROGRAMS[PY], { puzzle: PUZZLES.billion, seconds: 1 });
  assert.deepEqual(
    [slow.outcome, slow.findings.map(({ kind, severity }) => [kind, severity])],
    ["timeout", [["slow", "note"]]],
  );
  assert.match(
    slow.findings[0].message,
    new RegExp(
      `needs (${placements}|more than [\\d,]+) placements here: .* s at this pace.*needs 64\\.`,
    ),
  );

  const puzzle =
    ".8......1.....3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
  const long = await judge("javascript", PROGRAMS[JS], { puzzle });
  assert.deepEqual(
    [long.outcome, long.length, long.findings[0].kind],
    ["solved", 1_000_000, "limit"],
  );
  assert.match(long.findings[0].message, /holds 1,000,000 changes/);
});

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
    assert.deepEqual(
      findings.map((one) => [one.kind, one.severity]),
      [["no-stop", severity]],
      tally,
    );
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
  assert.deepEqual(
    counted.findings.map(({ kind, severity }) => [kind, severity]),
    [["no-stop", "note"]],
  );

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
  const { findings } = await judge("javascript", code, { entry: "script", seconds: 1 });
  assert.deepEqual(
    findings.map(({ kind, severity }) => [kind, severity]),
    [["slow", "note"]],
  );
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
  assert.deepEqual(
    [entry, findings.map(({ kind, severity }) => [kind, severity])],
    ["solve", [["never-guesses", "note"]]],
  );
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
    Stopwatch: first("const watch = new Stopwatch();"),
    lodash: `(function (tools) {\n${PROGRAMS[JS]}solve(tools.chunk("${PUZZLES.classic}"));\n})(lodash);`,
  };
  for (const [name, code] of Object.entries(borrowers)) {
    const { findings } = await judge("javascript", code, {
      entry: name === "lodash" ? "script" : null,
    });
    assert.deepEqual(
      findings.map(({ kind, severity }) => [kind, severity]),
      [["error", "note"]],
      name,
    );
    assert.match(findings[0].message, new RegExp(`It uses ${name}, .*another script`));
  }
  for (const slip of ["bord[0][0];", "bord.length;", "console.log(bord);", "math.floor(1.5);"])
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
