// The recorders' short cuts give the same steps as reading the whole board would.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES } from "../support/engine.js";
import { PROGRAMS } from "../support/programs.js";
import { judge } from "../support/runner.js";

async function changesOf(language, code) {
  const { outcome, take } = await judge(language, code);
  assert.equal(outcome, "solved");
  return take.changes(Infinity).map(({ row, col, digit }) => `${row},${col} ${digit}`);
}

function edited(file, ...pairs) {
  return pairs.reduce((code, [old, text]) => {
    assert.ok(code.includes(old), old);
    return code.replaceAll(old, text);
  }, PROGRAMS[file]);
}

/** Only Python foresees a copy, so JavaScript's steps are the measure. */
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
  "with a change that no hook sees": [
    [["child[row][col] = digit", "child[8].__setitem__(6, 1); child[row][col] = digit"]],
    [["child[row][col] = digit", "child[8].fill(1, 6, 7); child[row][col] = digit"]],
  ],
};

for (const [name, [python, javascript]] of Object.entries(COPIES)) {
  test(`a solver that copies its board, ${name}, has the same steps in both languages`, async () => {
    assert.deepEqual(
      await changesOf("python", edited("copies.py", ...python)),
      await changesOf("javascript", edited("copies.js", ...javascript)),
    );
  });
}

test("false erases a cell where it is the blank, beside a table of flags", async () => {
  const rows = PUZZLES.classic.match(/.{9}/g).map((row) => [...row].map((ch) => +ch || false));
  const solver = edited(
    "textbook.js",
    ["=== 0", "=== false"],
    ["board[row][col] = digit;", "board[row][col] = digit; used[row] = true;"],
    ["board[row][col] = 0;", "board[row][col] = false; used[row] = false;"],
  );
  const script = `${solver}const used = [];\nsolve(${JSON.stringify(rows)});`;
  assert.deepEqual(
    await changesOf("javascript", script),
    await changesOf("javascript", PROGRAMS["textbook.js"]),
  );
});
