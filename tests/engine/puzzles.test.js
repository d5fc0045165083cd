import assert from "node:assert/strict";
import { test } from "node:test";
import * as engine from "../support/engine.js";

const { PUZZLES, Prover, generate, line, mirror, parse, read, rotate, solve, vector, write } =
  engine;

test("parse takes text or bytes", () => {
  const expected = [{ size: 4, cells: Uint8Array.from("1234341243212100") }];
  const utf16 = Buffer.from(`\ufeff${PUZZLES.walkthrough}`, "utf16le");
  const bigEndian = Buffer.from(utf16).swap16();
  const latin1Title = Buffer.from(`Difícil\n${PUZZLES.walkthrough}`, "latin1");
  const files = [utf16, Uint8Array.from(utf16).buffer, bigEndian, latin1Title];
  for (const input of [PUZZLES.walkthrough, ...files]) assert.deepEqual(parse(input), expected);
});

test("a parse error has its place, and read keeps the good lines", () => {
  const text = `${PUZZLES.classic}\n${PUZZLES.classic.replace("7", "k")}\n${PUZZLES.inkala}`;
  assert.throws(() => parse(text), { code: "parse", line: 2, column: 5 });
  const { entries, problems } = read(text);
  assert.deepEqual(
    entries.map((entry) => entry.line),
    [1, 3],
  );
  assert.deepEqual(
    problems.map(({ code, line }) => [code, line]),
    [["parse", 2]],
  );
  assert.throws(() => parse(" ".repeat(17 * 2 ** 20)), { code: "too-large", message: /16 MB/ });
});

test("solve is right on the awkward inputs", () => {
  for (const row of vector("awkward.tsv").trim().split("\n").slice(1)) {
    const [status, puzzle] = row.split("\t");
    const verdict = solve(puzzle);
    assert.equal(verdict.status, status, puzzle);
    assert.equal(verdict.solution !== null, status === "unique" || status === "multiple");
    if (status === "multiple") assert.notDeepEqual(verdict.solution, verdict.other);
    if (status === "conflict") assert.ok(verdict.cells.length >= 2);
  }
});

test("a proof that has not finished is undecided", () => {
  const prover = new Prover(PUZZLES.inkala);
  assert.equal(prover.verdict.status, "undecided");
  while (!prover.advance(0));
  assert.deepEqual(prover.verdict, solve(PUZZLES.inkala));
  prover.free();
});

test("generated puzzles are seeded and proper, and survive writing and turning", () => {
  for (const size of [4, 6, 8, 9, 12, 16]) {
    const puzzle = generate({ size, seed: 7 });
    assert.deepEqual(generate({ size, seed: 7 }), puzzle);
    assert.notDeepEqual(generate({ size, seed: 8 }), puzzle);
    assert.equal(solve(rotate(mirror(puzzle))).status, "unique");
    assert.deepEqual(rotate(rotate(rotate(rotate(puzzle)))), puzzle);
    assert.equal(write(puzzle), line(puzzle.cells));
    for (const format of ["line", "grid", "json", "python", "csv"]) {
      assert.deepEqual(parse(write(puzzle, format)), [puzzle]);
    }
  }
});

test("a parse error has the data to word it in another language", () => {
  const stray = PUZZLES.classic.replace("7", "k");
  const data = { reason: "symbol", text: "k", expected: 9, alphabet: "1-9" };
  assert.throws(() => parse(stray), data);
  assert.throws(() => read(stray), data);
  assert.throws(() => solve(stray), data);
  assert.throws(() => solve(`${PUZZLES.classic}\n${PUZZLES.inkala}`), {
    reason: "several",
    found: 2,
  });
  assert.throws(() => parse(Buffer.from("%PDF-1.7\n%\xe2\xe3\xcf\xd3", "latin1")), {
    reason: "binary",
  });
  const [{ reason, found }] = read(`${PUZZLES.classic}\n${PUZZLES.inkala.slice(1)}`).problems;
  assert.deepEqual([reason, found], ["length", 80]);
});

test("read says in which order it took R's matrix, and takes the other when asked", () => {
  const text = "matrix(c(1,2,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,3), 4, 4)";
  const taken = ({ order, entries }) => [order, line(entries[0].puzzle.cells)];
  assert.deepEqual(taken(read(text)), ["columns", "1...2..........3"]);
  assert.deepEqual(taken(read(text, { order: "rows" })), ["rows", "12.............3"]);
  assert.equal(read(PUZZLES.classic).order, null);
  assert.throws(() => read(text, { order: "up" }), { code: "option", message: /columns or rows/ });
});
