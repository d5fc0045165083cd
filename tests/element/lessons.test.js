import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES } from "../support/engine.js";
import { inkIn, open, position, press, text, tonesIn } from "../support/page.js";

test("the walkthrough's seven frames: caption, code line and canvas", async (t) => {
  const page = await open(t, "<sudoku-stepper></sudoku-stepper>");
  const frames = [
    [0, /Two cells are empty/, "def solve(board)", [], [], []],
    [
      3,
      /1 clashes: column 2/,
      "if fits(",
      ["clash"],
      [],
      [
        [1, 2],
        [3, 1],
        [2, 3],
      ],
    ],
    [
      5,
      /2 clashes too: row 3/,
      "if fits(",
      ["clash"],
      [],
      [
        [3, 0],
        [2, 2],
      ],
    ],
    [7, /3 clashes.*column 2/, "if fits(", ["clash"], [], [[0, 2]]],
    [9, /4 fits.*locked/, "board[row][col] = digit", ["lock"], [], []],
    [16, /\(3,3\).*3, fits/, "board[row][col] = digit", ["lock"], ["lock"], []],
    [17, /Solved.*backtrack/, "return True", ["lock"], ["lock"], []],
  ];
  const everRinged = frames.flatMap((frame) => frame[5]);
  for (const [index, [step, caption, code, first, second, ringed]] of frames.entries()) {
    if (index) await press(page, "Next");
    assert.equal(await text(page, "counter"), `${index + 1} / 7`);
    assert.equal(await position(page), step);
    assert.match(await text(page, "caption"), caption);
    assert.ok((await text(page, "active-line")).includes(code));
    assert.deepEqual([await tonesIn(page, 3, 2), await tonesIn(page, 3, 3)], [first, second]);
    for (const given of everRinged) {
      const { ink, clash } = await inkIn(page, ...given);
      assert.ok(ink > 50);
      // An arc to another blocker may pass by, but a ring takes far more ink.
      assert.equal(clash > 150, ringed.includes(given), `${given} in frame ${index + 1}: ${clash}`);
    }
  }
  assert.deepEqual(await page.evaluate(() => window.heard.map(({ type }) => type)), ["sudoku-end"]);
  await press(page, "Previous");
  assert.equal(await text(page, "counter"), "6 / 7");
  await press(page, "Reset");
  assert.equal(await position(page), 0);
});

test("an author's frames keep their markup, and a frame that matches nothing is reported", async (t) => {
  const page = await open(
    t,
    `<sudoku-stepper puzzle="${PUZZLES.backtrack}">
      <sudoku-frame at="0">Five <em>cells</em>.</sudoku-frame>
      <sudoku-frame at="0">Same step.</sudoku-frame>
      <sudoku-frame at="lock 3,3">A given.</sudoku-frame>
      <sudoku-frame at="backtrack">Taken back.</sudoku-frame>
      <sudoku-frame at="soon">Nonsense.</sudoku-frame>
      <sudoku-frame at="47">Past the end.</sudoku-frame>
    </sudoku-stepper>`,
  );
  assert.equal(await page.locator("sudoku-frame em:visible").textContent(), "cells");
  assert.match(
    await text(page, "error"),
    /Frame 3, at="lock 3,3", matches no step.*Frame 5 has at="soon".*Frame 6/,
  );
  assert.deepEqual(await page.evaluate(() => window.heard.map(({ code }) => code)), [
    "frame",
    "frame",
    "frame",
  ]);
  await press(page, "Next");
  assert.equal(await text(page, "caption"), "Same step.");
  await press(page, "Next");
  assert.deepEqual([await text(page, "counter"), await position(page)], ["3 / 3", 22]);

  await page.evaluate(() => (document.querySelector("[at=backtrack]").textContent = "Edited."));
  assert.deepEqual([await text(page, "caption"), await position(page)], ["Edited.", 22]);
});

test("the wording can be replaced, for all widgets or for one", async (t) => {
  const page = await open(
    t,
    `<sudoku-stepper puzzle="${PUZZLES.classic}" step="2000"></sudoku-stepper>`,
  );
  await page.evaluate(() => {
    customElements.get("sudoku-stepper").strings = { locale: "de", next: "Weiter" };
    window.el.strings = { counter: "<b>{at}</b> von {of}" };
  });
  await press(page, "Weiter");
  assert.equal(await text(page, "counter"), "<b>2.001</b> von 87.827");
  await assert.rejects(
    page.evaluate(() => (window.el.strings = { nxt: "x" })),
    /"nxt"/,
  );
});
