import assert from "node:assert/strict";
import { test } from "node:test";
import { parseSimple } from "../../www/engine/simple-reader.js";
import { generate, line, parse, write } from "../support/engine.js";
import { seeded } from "../support/random.js";

const PUZZLES = [4, 6, 8, 9, 12, 16].map((size) =>
  generate({ size, seed: 1, givens: (size ** 2) >> 1 }),
);

/** A puzzle's text in each way that an author may type it. */
function spellings(puzzle) {
  const { size, cells } = puzzle;
  const rows = Array.from({ length: size }, (_, row) => [
    ...cells.slice(row * size, (row + 1) * size),
  ]);
  return [
    line(cells),
    `\n    ${rows.map(line).join("\r\n    ")}\n  `,
    rows.map((row) => [...line(row)].join(" ")).join("\n"),
    JSON.stringify(rows.map(line), null, 2),
    JSON.stringify(rows).replaceAll("[", "{").replaceAll("]", "}"),
    String(rows),
    write(puzzle, "json"),
    write(puzzle, "csv"),
    ...(size > 9 ? [] : [cells.join(""), write(puzzle, "python")]),
  ];
}

test("it reads lines, rows and lists", () => {
  for (const puzzle of PUZZLES)
    for (const text of spellings(puzzle)) assert.deepEqual(parseSimple(text), puzzle, text);
});

test("where both readers take a damaged text, they read the same puzzle", () => {
  const below = seeded(1);
  const slips = ["", " ", "\n", ",", "0", ".", "1", "A", "]"];
  let compared = 0;
  for (const clean of PUZZLES.flatMap(spellings)) {
    for (let round = 0; round < 500; round++) {
      let text = clean;
      for (let count = below(3); count >= 0; count--) {
        const at = below(text.length);
        text = text.slice(0, at) + slips[below(slips.length)] + text.slice(at + below(2));
      }
      let readings;
      try {
        readings = [[parseSimple(text)], parse(text)];
      } catch (error) {
        assert.equal(error.code, "parse");
        continue;
      }
      assert.deepEqual(...readings, text);
      compared++;
    }
  }
  assert.ok(compared > 2000, `${compared}`);
});

test("a refusal names its cause", () => {
  const cases = [
    ["1234\n34|12", /"\|"/],
    ["1234341243212", /13 cells/],
    ["12343\n412\n4321\n21..", /uneven rows/],
    ["12343412432121.5", /above 4/],
    ["12 .. ..\n".repeat(6), /how the boxes lie/],
    ["0123".padEnd(256, "."), /may be a digit/],
    ["[".repeat(1e6), /characters/],
  ];
  for (const [text, message] of cases)
    assert.throws(() => parseSimple(text), { code: "parse", message });
});
