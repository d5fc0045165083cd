// The recorders' short cuts give the same steps as reading the whole board would.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES } from "../support/engine.js";
import { PROGRAMS, literalOf } from "../support/programs.js";
import { judge } from "../support/runner.js";

async function changesOf(language, code) {
  const { outcome, recorded } = await judge(language, code);
  assert.equal(outcome, "solved");
  return recorded.changes(Infinity).map(({ row, col, digit }) => `${row},${col} ${digit}`);
}

function edited(file, ...pairs) {
  return pairs.reduce((code, [old, text]) => {
    assert.ok(code.includes(old), old);
    return code.replaceAll(old, text);
  }, PROGRAMS[file]);
}

/** The edits to the Python program, and to the JavaScript one. */
const COPIES = {
  "as it is": [[], []],
  "with a second write in each copy": [
    [["child[row][col] = digit", "child[row][col] = digit % 9 + 1; child[row][col] = digit"]],
    [["child[row][col] = digit", "child[row][col] = digit % 9 + 1; child[row][col] = digit"]],
  ],
  "with a write through a row's own name": [
    [
      [
        "result = solve(child)",
        "line = child[row]; line[col] = 0; line[col] = digit; result = solve(child)",
      ],
    ],
    [
      [
        "const result =",
        "const line = child[row]; line[col] = 0; line[col] = digit; const result =",
      ],
    ],
  ],
  "with a write to the board that was copied": [
    [
      [
        "            if result:",
        "            board[8][6] = 1 - board[8][6]; board[8][6] = 1 - board[8][6]\n            if result:",
      ],
    ],
    [["if (result)", "board[8][6] = 1 - board[8][6]; board[8][6] = 1 - board[8][6]; if (result)"]],
  ],
  "with a change that no hook sees": [
    [["child[row][col] = digit", "child[8].__setitem__(6, 1); child[row][col] = digit"]],
    [["child[row][col] = digit", "child[8].fill(1, 6, 7); child[row][col] = digit"]],
  ],
};

for (const [name, [python, javascript]] of Object.entries(COPIES)) {
  test(`a solver that copies its board, ${name}, has the steps of one that is read whole`, async () => {
    const copiedBy = (text) =>
      edited("copies.js", ...javascript, ["board.map((line) => line.slice())", text]);
    const readWhole = await changesOf("javascript", copiedBy("structuredClone(board)"));
    assert.deepEqual(await changesOf("python", edited("copies.py", ...python)), readWhole);
    for (const row of ["line.slice()", "[...line]"])
      assert.deepEqual(
        await changesOf("javascript", copiedBy(`board.map((line) => ${row})`)),
        readWhole,
      );
  });
}

test("false erases a cell where it is the blank, beside a table of flags", async () => {
  const rows = literalOf(PUZZLES.classic, (ch) => +ch || false);
  const solver = edited(
    "textbook.js",
    ["=== 0", "=== false"],
    ["board[row][col] = digit;", "board[row][col] = digit; used[row] = true;"],
    ["board[row][col] = 0;", "board[row][col] = false; used[row] = false;"],
  );
  const script = `${solver}const used = [];\nsolve(${rows});`;
  assert.deepEqual(
    await changesOf("javascript", script),
    await changesOf("javascript", PROGRAMS["textbook.js"]),
  );
});
