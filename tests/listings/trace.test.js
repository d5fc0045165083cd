// The lines that the panel highlights are the lines that Python runs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { markOf, program } from "../../www/listings/index.js";
import { EVENT_MARKS } from "../../www/listings/marks.js";
import { locateSolve, nameOf } from "./cases.js";
import { RUNS } from "./runs.js";
import { runFiles, skipWithout } from "./toolchains.js";

const TRACER = fileURLToPath(new URL("tracer.py", import.meta.url));

/** The steps on marked lines, less the cases in which such a line runs without an event. */
function stepsWithEvents(steps, marksAt) {
  return steps.filter(({ at, next, forced }) => {
    const [mark] = marksAt(at);
    const entersBlock = next === at + 1;
    if (mark === "try") return entersBlock; // Or else the loop has run out.
    if (mark === "strike") return entersBlock; // Or else the arc strikes nothing.
    if (mark === "clash") return !entersBlock; // Or else the digit fits.
    if (mark === "deadend") return !forced; // A call that forces a digit has no dead end.
    return EVENT_MARKS.includes(mark);
  });
}

/** Flags the steps of calls that have forced a digit. */
function noteForced(steps, marksAt) {
  const forced = [];
  return steps.map((step) => {
    forced[step.depth] ||= marksAt(step.at).includes("force");
    const noted = { ...step, forced: forced[step.depth] };
    if (step.next === null) forced[step.depth] = false;
    return noted;
  });
}

function compare({ choice, events, text }, steps) {
  const name = nameOf(choice);
  const lines = locateSolve(choice, text);
  const marksAt = (at) => lines.find((line) => line.at === at).marks;
  const lineOf = (event) => lines.find((line) => line.marks.includes(markOf(event))).at;

  const ran = stepsWithEvents(noteForced(steps, marksAt), marksAt);
  const highlighted = events.filter((event) => event.kind !== "exhausted");
  highlighted.forEach((event, i) => {
    const expected = { at: lineOf(event) };
    for (const field of ["depth", "row", "col", "digit", "candidates"]) {
      if (field in event) expected[field] = event[field];
    }
    // These have no such variables.
    if (choice.strategy === "backtracking" || choice.pick) delete expected.candidates;
    if (event.kind === "strike") delete expected.digit;
    const actual = Object.fromEntries(Object.keys(expected).map((key) => [key, ran[i]?.[key]]));
    assert.deepEqual({ name, i, ...actual }, { name, i, ...expected });
  });
  assert.equal(ran.length, highlighted.length, name);
  if (choice.pick) return;
  assert.equal(
    steps.at(-1).at === lineOf({ kind: "exhausted" }),
    highlighted.length < events.length,
    name,
  );
}

test("Python runs the highlighted lines, in order", { skip: skipWithout("python") }, async () => {
  const runs = RUNS.map((run) => {
    const choice = { ...run.choice, language: "python" };
    return { ...run, choice, text: program(choice, run.cells) };
  });
  const files = Object.fromEntries(runs.map(({ text }, at) => [`p${at}.py`, text]));
  const output = await runFiles(files, [["python3", TRACER, ...Object.keys(files)]]);
  const traces = output.trim().split("\n");
  runs.forEach((run, at) => compare(run, JSON.parse(traces[at])));
});
