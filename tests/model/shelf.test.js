import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES } from "../support/engine.js";
import "../support/figure.js";

const { Shelf } = await import("../../www/playground/shelf/shelf.js");
const { inOrder, stepsOf } = await import("../../www/playground/studio/order.js");

class FakeStorage extends Map {
  isFull = false;
  get length() {
    return this.size;
  }
  key = (at) => [...this.keys()][at];
  getItem = (key) => this.get(key) ?? null;
  removeItem = (key) => this.delete(key);
  setItem(key, text) {
    if (this.isFull) throw new DOMException("Full", "QuotaExceededError");
    this.set(key, text);
  }
}

const V1 = JSON.stringify({
  version: 1,
  puzzle: PUZZLES.backtrack,
  undo: Array(20).fill({ puzzle: PUZZLES.classic }),
  settings: { mode: "race", strategy: "mrv candidates" },
  language: "java",
  captions: [{ at: "3", text: "Three" }],
});
const figure = (name) => ({
  id: "",
  kind: "figure",
  name,
  updated: 1,
  attributes: {},
  captions: [],
});

test("version 1 is migrated once, however many tabs find it, and keeps what was since changed", () => {
  const storage = new FakeStorage([["sudoku-stepper", V1]]);
  const [one, other] = [new Shelf(storage), new Shelf(storage)];
  one.migrate();
  const [puzzle] = one.list("puzzle");
  assert.deepEqual(
    [puzzle.undo.length, puzzle.settings.strategy, one.language],
    [20, "mrv candidates", "java"],
  );
  assert.equal(storage.getItem("sudoku-stepper"), null);
  one.put({ ...puzzle, name: "Changed" });
  storage.setItem("sudoku-stepper", V1);
  other.migrate();
  assert.deepEqual(
    other.list("puzzle").map(({ name }) => name),
    ["Changed"],
  );
  assert.deepEqual(
    other.list("figure").map(({ captions }) => captions),
    [[{ at: "3", text: "Three" }]],
  );
});

test("with storage full, nothing stored is touched, and work is kept until there is room", () => {
  const stored = [
    ["sudoku-stepper", V1],
    ["sudoku-stepper.unread", "{dam"],
    ["sudoku-stepper.document.x", '{"version":9}'],
  ];
  const storage = Object.assign(new FakeStorage(stored), { isFull: true });
  const shelf = new Shelf(storage);
  shelf.migrate();
  const id = shelf.put(figure("New"));
  assert.deepEqual([[...storage], shelf.unstored.length > 0], [stored, true]);
  assert.deepEqual([shelf.list("puzzle").length, shelf.get("figure", id).name], [1, "New"]);
  assert.deepEqual(
    shelf.unreadable.map(({ reason }) => /damaged|newer/.exec(reason)[0]),
    ["damaged", "newer"],
  );

  storage.isFull = false;
  const putBack = shelf.removeKey("sudoku-stepper.unread");
  assert.deepEqual([shelf.unstored, new Shelf(storage).get("figure", id).name], [[], "New"]);
  putBack();
  assert.equal(storage.getItem("sudoku-stepper.unread"), "{dam");
});

test("with storage switched off, the shelf still works for as long as the tab is open", () => {
  const shelf = new Shelf(null);
  shelf.migrate();
  const putBack = shelf.remove(shelf.put(figure("Mine")));
  assert.deepEqual(shelf.list("figure"), []);
  putBack();
  assert.deepEqual([shelf.list("figure")[0].name, shelf.unstored.length], ["Mine", 1]);
});

test("Undo of a deletion never writes over what another tab has since stored", () => {
  const storage = new FakeStorage();
  const [a, b] = [new Shelf(storage), new Shelf(storage)];
  const id = a.put(figure("Mine"));
  const putBack = b.remove(id);
  assert.equal(b.getOpen("figure", id), undefined);
  a.put({ ...a.getOpen("figure", id), code: "typed in A" });
  putBack();
  assert.deepEqual(
    b.list("figure").map(({ name, code }) => [name, code]),
    [
      ["Mine", "typed in A"],
      ["Mine (restored)", undefined],
    ],
  );
});

test("a write that had to wait for room never lands on another tab's later one", () => {
  const storage = new FakeStorage();
  const forks = [];
  const [a, b] = [new Shelf(storage, (...ids) => forks.push(ids)), new Shelf(storage)];
  const id = a.put(figure("Shared"));
  storage.isFull = true;
  a.put({ ...a.get("figure", id), code: "A" });
  storage.isFull = false;
  b.put({ ...b.get("figure", id), code: "B" });
  a.put(figure("Another"));
  const [[from, to]] = forks;
  assert.deepEqual([from, b.get("figure", id).code, a.unstored], [id, "B", []]);
  assert.deepEqual(
    [b.get("figure", to).name, b.get("figure", to).code],
    ["Shared (other version)", "A"],
  );
});

test("a damaged document of any shape is listed as unreadable, and hides no other", () => {
  const shapes = [
    "null",
    "7",
    '{"version":2}',
    '{"version":2,"kind":"puzzle","board":{"puzzle":"x"}}',
    '{"version":2,"kind":"figure","attributes":{"onclick":"x"},"captions":[]}',
    '{"version":2,"kind":"figure","attributes":{},"captions":[null]}',
  ];
  const shelf = new Shelf(
    new FakeStorage(shapes.map((json, at) => [`sudoku-stepper.document.${at}`, json])),
  );
  shelf.put(figure("Good"));
  assert.deepEqual([shelf.unreadable.length, shelf.list("figure").length], [shapes.length, 1]);
});

test("putting captions in order moves none of them", () => {
  const attributes = { puzzle: PUZZLES.backtrack };
  const captionsAt = (...ats) => ats.map((at) => ({ at, text: at }));
  const ordered = (captions, steps) => inOrder(attributes, captions, steps).map(({ at }) => at);
  assert.deepEqual(stepsOf({ attributes, captions: captionsAt("5", "lock", "soon", "end") }), [
    5,
    6,
    undefined,
    Infinity,
  ]);
  assert.deepEqual(ordered(captionsAt("backtrack", "end", "9"), [22, Infinity, 9]), [
    "9",
    "backtrack",
    "end",
  ]);
  // Without the 5 before it, "lock" would be the one at step 3.
  assert.deepEqual(ordered(captionsAt("40", "lock", "30"), [40, 6, 30]), ["6", "30", "40"]);
  assert.deepEqual(ordered(captionsAt("30", "soon", "9"), [30, undefined, 9]), ["9", "30", "soon"]);
});
