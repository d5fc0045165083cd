// An author's listing, steps named by event, highlights, and counting from 1.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LANGUAGES, listing } from "../../www/listings/index.js";
import { guessMarks } from "../../www/playground/studio/guess.js";
import { PUZZLES } from "../support/engine.js";
import { CORE, Figure, REGISTRY } from "../support/figure.js";
import { PROGRAMS, lineWith } from "../support/programs.js";
import { Registry } from "../../www/model/registry.js";
import { textOf } from "../listings/cases.js";

const puzzle = PUZZLES.backtrack;
const code = "\r\n    def go(b):\r\n\r\n        if b <i: pass\r\n    \tend\r\n\r\n";
const textsOf = ({ lines }) => lines.map(textOf);
const errorOf = (attributes, options) =>
  new Figure({ puzzle, ...attributes }, options).model.error?.message;

test("a listing loses its margin and keeps its text, in any language", () => {
  for (const language of ["python", "cpp", "Zig", "constructor", null]) {
    const { scene, model } = new Figure({ puzzle, language }, { code });
    assert.deepEqual(textsOf(scene.code.listing), ["def go(b):", "", "    if b <i: pass", "\tend"]);
    assert.deepEqual([model.error, scene.line], [null, null]);
  }
  const { listing, language } = new Figure({ puzzle }, { code }).scene.code;
  assert.deepEqual(
    [language.title, listing.lines[0].tokens.find(([, text]) => text).slice(0, 2)],
    ["", ["keyword", "def"]],
  );
  assert.match(errorOf({ language: "Zig" }), /Unknown language "Zig"/);
});

test("each event runs its own line or lines, and one with no line runs none", () => {
  const figure = new Figure(
    { puzzle, lines: "call:1, try: 3-4 lock:4", names: "row:r fits:a::ok" },
    { code },
  );
  assert.deepEqual(
    [0, 1, 2, 3].map((position) => figure.seek(position).scene.line),
    [1, null, 3, 4],
  );
  const { lines, names } = figure.scene.code.listing;
  assert.deepEqual(
    [lines[3].marks, names.row, names.col, names.fits],
    [["try", "lock"], "r", "col", "a::ok"],
  );
  const copied = new Figure({ puzzle, lines: "by-value:1", step: "backtrack" }, { code });
  assert.match(copied.caption, /its own copy/);
});

test("what is wrong with a listing is reported, and the figure still plays", () => {
  const wrong = [
    [{ lines: "lokc:1" }, /Unknown mark "lokc"\. Use one of: call, select/],
    [{ lines: "lock:5" }, /"lock:5", but the listing's lines are 1 to 4/],
    [{ lines: "lock:0 try:3-2 call" }, /"lock:0".*"try:3-2".*"call"/],
    [{ names: "rwo:r" }, /names has "rwo:r"/],
    [{ highlight: "line:5" }, /highlight has "line:5"/],
    [{ highlight: "line:force" }, /highlight has "line:force"/],
    [{ highlight: "4,0" }, /highlight has "4,0"/],
    [{ step: "lock 0,0" }, /No step of this run was found to match "lock 0,0"/],
    [{ step: "soon" }, /step must be a whole number from 0, "end", or an event/],
  ];
  for (const [attributes, message] of wrong) {
    const figure = new Figure({ puzzle, ...attributes }, { code });
    assert.match(figure.model.error.message, message);
    assert.equal(figure.next().position, 1);
    assert.equal(figure.set({ [Object.keys(attributes)[0]]: null }).model.error, null);
  }
  assert.match(errorOf({ lines: "lock:1" }), /need your own code/);
  const long = new Figure({ puzzle }, { code: "x\n".repeat(1e6) });
  assert.deepEqual([long.scene.code.listing.lines.length, long.model.error.code], [400, "option"]);
});

test("a step can be named by its event, counted from the start", () => {
  const figure = new Figure({ puzzle, step: "backtrack" });
  assert.equal(figure.position, 22);
  assert.deepEqual(
    ["lock 2,0", "END", "lock"].map((step) => figure.set({ step }).position),
    [6, 46, 3],
  );
  assert.equal(new Figure({ puzzle, range: "10-40", step: "lock 2,0" }).position, 34);
});

test("highlight marks cells, units and lines, on boxes of any shape", () => {
  const marked = (attributes) => {
    const {
      pictures: [{ size, layers }],
    } = new Figure(attributes).scene;
    const cells = Array.from({ length: size * size }, (_, at) => ({
      row: Math.floor(at / size),
      col: at % size,
    }));
    return cells.flatMap((cell, at) => (layers.at(-1).describe(cell, "") ? at : []));
  };
  assert.deepEqual(marked({ puzzle, highlight: "(3, 2) row:0" }), [0, 1, 2, 3, 14]);
  assert.deepEqual(marked({ puzzle, highlight: "col:1" }), [1, 5, 9, 13]);
  assert.deepEqual(
    marked({ puzzle: ".".repeat(36), highlight: "box:3" }),
    [15, 16, 17, 21, 22, 23],
  );
  assert.deepEqual(
    marked({ puzzle: ".".repeat(36), box: "3x2", highlight: "box:3" }),
    [18, 19, 24, 25, 30, 31],
  );
  assert.deepEqual(new Figure({ highlight: "line:8-11 line:2" }).scene.code.pointed, [
    [8, 11],
    [2, 2],
  ]);
});

test("the article's cues point at the same code in every language", () => {
  const article = readFileSync(new URL("../../www/playground/index.html", import.meta.url), "utf8");
  const expected = {
    select: /row.*col.* = .*cell|row = cell/,
    try: /^\s*for /,
    clash: /fits\(/,
    backtrack: /= 0/,
    recurse: /if \(?solve\(/,
  };
  const cued = [...article.matchAll(/line:([\w-]+)/g)].map(([, mark]) => mark);
  assert.ok(cued.length && cued.every((mark) => mark in expected), `${cued}`);
  for (const language of ["python", "javascript", "cpp", "java", "rust"]) {
    for (const mark in expected) {
      const { pointed, listing } = new Figure({ language, highlight: `line:${mark}` }).scene.code;
      const [[first, last]] = pointed;
      assert.equal(first, last);
      assert.match(textOf(listing.lines[first - 1]), expected[mark]);
    }
  }
  const own = new Figure({ lines: "lock:2-3", highlight: "line:lock" }, { code });
  assert.deepEqual(own.scene.code.pointed, [[2, 3]]);
});

test("no caption names a function that the author's listing may lack", () => {
  for (const attributes of [{ lesson: "walkthrough" }, { puzzle, detail: "lines" }]) {
    const figure = new Figure({ ...attributes, lines: "lock:1 recurse:2" }, { code });
    const captions = [figure.caption];
    while (!figure.scene.live.atEnd) captions.push(figure.next().caption);
    assert.match(captions.join(" "), /calls itself/);
    assert.doesNotMatch(captions.join(" "), /\bsolve\b/);
  }
});

test("the core takes a listing, and names the file for what it lacks", () => {
  const registry = new Registry({ ...CORE, engine: REGISTRY.engine });
  assert.equal(
    new Figure({ puzzle, lines: "call:3", origin: 1 }, { registry, code }).scene.line,
    3,
  );
  for (const name of ["highlight", "bare", "fit"])
    assert.match(
      errorOf({ [name]: "0,0" }, { registry }),
      new RegExp(`no ${name} in this build. Load sudoku-stepper.js`),
    );
});

test("counting from 1 moves every place in every caption, and nothing else", () => {
  const moved = (text) =>
    text
      .replace(/\((\d),(\d)\)/g, (_, row, col) => `(${+row + 1},${+col + 1})`)
      .replace(/\b(row|column) (\d)\b/g, (_, unit, at) => `${unit} ${+at + 1}`);
  const runs = Object.keys(REGISTRY.strategies).map((strategy) => ({
    puzzle: PUZZLES.inkala,
    strategy,
  }));
  const lessons = Object.keys(REGISTRY.lessons).map((lesson) => ({ lesson }));
  let changed = 0;
  for (const attributes of [...runs, ...lessons.filter(({ lesson }) => lesson !== "billion")]) {
    const [zero, one] = [0, 1].map((origin) => new Figure({ ...attributes, origin }));
    for (let step = 0; step < 120; step++, zero.next(), one.next()) {
      assert.equal(one.caption, moved(zero.caption));
      assert.deepEqual(one.scene.code?.trace, zero.scene.code?.trace);
      changed += Number(one.caption !== zero.caption);
    }
  }
  assert.ok(changed > 400);
  assert.match(errorOf({ puzzle: "11..............", origin: 1 }), /\(1,1\) and \(1,2\)/);
  assert.match(errorOf({ origin: 2 }), /Unknown origin "2"/);
});

test("the studio's guess finds the lines and names of solvers in five languages", () => {
  for (const language of Object.keys(LANGUAGES)) {
    const shown = listing({ language, strategy: "backtracking", size: 9 });
    const { lines, names } = guessMarks(textsOf(shown));
    for (const mark of ["call", "solved", "try", "clash", "lock", "backtrack", "deadend"])
      assert.equal(
        +lines[mark],
        shown.lines.findIndex(({ marks }) => marks.includes(mark)) + 1,
        `${language} ${mark}`,
      );
    assert.deepEqual(names, {});
  }
  const judged = PROGRAMS["judge-function.js"];
  const { lines, names } = guessMarks(judged.split("\n"));
  assert.deepEqual(
    [+lines.lock, names.row, names.digit],
    [lineWith(judged, "[c] = ch"), "r", "ch"],
  );
  assert.deepEqual(guessMarks(["Not code."]), { lines: {}, names: {} });
});
