// What the panel shows, for every language, strategy and variant.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readMarkup } from "../../tools/listings/markup.js";
import { LANGUAGES, listing, markOf, program } from "../../www/listings/index.js";
import { EVENT_MARKS } from "../../www/listings/marks.js";
import { CHOICES, nameOf, textOf } from "./cases.js";

const EVERY = Object.keys(LANGUAGES).flatMap((language) =>
  CHOICES.map((choice) => ({ ...choice, language, size: 9, box: "3x3" })),
);
const TEXTBOOK = { language: "python", strategy: "backtracking", find: "first", bug: null };

function expectedMarks({ language, strategy, pick, bug }) {
  const marks = ["call", "select", "try", "lock", "deadend", "solved", "exhausted"];
  if (strategy === "backtracking") marks.push("clash");
  if (strategy === "candidates") marks.push("filter-column", "filter-row");
  if (strategy === "candidates" && bug !== "no-box") marks.push("filter-box");
  if (pick) marks.push("strike", "wipeout");
  if (strategy === "propagation") marks.push("force");
  if (strategy === "propagation" && bug !== "no-undo") marks.push("unforce");
  // With no undo line to cut, the mark stays on the call even when no-undo never uses it.
  const onTheCall = language === "cpp" && strategy === "candidates";
  if (bug !== "no-retry" && (bug !== "no-undo" || onTheCall)) marks.push("backtrack");
  return marks.sort();
}

/** The listing shows the size as a number where the program names it. */
function withSize(code) {
  return code.replaceAll("N + 1", "10").replace(/\bN\b/g, "9");
}

test("the first listing is the textbook solver", () => {
  assert.deepEqual(listing({ ...TEXTBOOK, size: 4, box: "2x2" }).lines.map(textOf), [
    "def solve(board):",
    "    cell = first_empty(board)",
    "    if cell is None:",
    "        return True",
    "    row, col = cell",
    "    for digit in range(1, 5):",
    "        if fits(board, row, col, digit):",
    "            board[row][col] = digit",
    "            if solve(board):",
    "                return True",
    "            board[row][col] = 0",
    "    return False",
  ]);
});

test("tokens have kinds, and the digit range follows the size", () => {
  const { tokens } = listing({ ...TEXTBOOK, size: 16, box: "4x4" }).lines[5];
  assert.deepEqual(
    tokens.filter(([kind]) => kind),
    [
      ["keyword", "for"],
      ["keyword", "in"],
      ["function", "range"],
      ["number", "1"],
      ["number", "17"],
    ],
  );
});

test("each event that a variant can emit has exactly one line", () => {
  for (const choice of EVERY) {
    const marks = listing(choice).lines.flatMap((line) => line.marks);
    assert.deepEqual(
      marks.filter((mark) => mark === "call" || EVENT_MARKS.includes(mark)).sort(),
      expectedMarks(choice),
      nameOf(choice),
    );
  }
});

test("a bug changes a few lines, and nothing else is marked as changed", () => {
  for (const choice of EVERY) {
    const { lines } = listing(choice);
    const changed = lines.filter((line) => line.changed);
    assert.ok(choice.bug ? [1, 2].includes(changed.length) : !changed.length, nameOf(choice));
    if (!choice.bug) continue;
    const correct = program({ ...choice, bug: null }, new Uint8Array(81));
    const buggy = program(choice, new Uint8Array(81));
    for (const line of lines) {
      const text = textOf(line).trim();
      const holds = (source) => withSize(source).includes(withSize(text));
      assert.ok(holds(buggy), `${nameOf(choice)}: ${text}`);
      assert.equal(holds(correct), !line.changed, `${nameOf(choice)}: ${text}`);
    }
  }
});

test("only C++ candidates copies the board, until no-undo passes it by reference", () => {
  for (const choice of EVERY) {
    const { language, strategy, bug } = choice;
    const expected = language === "cpp" && strategy === "candidates" && bug !== "no-undo";
    assert.equal(listing(choice).byValue, expected, nameOf(choice));
  }
});

test("lines suit a narrow panel", () => {
  for (const choice of EVERY) {
    for (const text of listing(choice).lines.map(textOf)) assert.ok(text.length <= 56, text);
  }
});

test("events map to marks", () => {
  assert.equal(markOf(null), "call");
  assert.equal(markOf({ kind: "filter", unit: "column" }), "filter-column");
  assert.equal(markOf({ kind: "lock" }), "lock");
  assert.equal(markOf({ kind: "lock", reason: "naked-single" }), "force");
  assert.equal(markOf({ kind: "backtrack", reason: "hidden-single" }), "unforce");
});

test("a wrong name or cell count gets an error that names it", () => {
  const choice = { ...TEXTBOOK, size: 4 };
  assert.throws(() => listing({ ...choice, language: "cobol" }), /"cobol".*python, javascript/);
  assert.throws(() => listing({ ...choice, strategy: "luck" }), /"luck"/);
  assert.throws(() => listing({ ...choice, bug: "no-idea" }), /"no-idea"/);
  assert.throws(() => program(choice, new Uint8Array(15)), /16 cells, not 15/);
});

test("a mistyped marker stops the build and names its place", () => {
  assert.throws(() => readMarkup("#: part\nx = 1  #: lokc", "#", "a.py"), /a\.py:2: "lokc"/);
  assert.throws(() => readMarkup("x = 1", "#", "a.py"), /a\.py:1: the file must start/);
});
