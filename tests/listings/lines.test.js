// `detail="lines"` goes through the lines that Python runs, and only those.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { LANGUAGES, program } from "../../www/listings/index.js";
import { Figure } from "../support/figure.js";
import { locateSolve, nameOf } from "./cases.js";
import { RUNS } from "./runs.js";
import { runFiles, skipWithout } from "./toolchains.js";

const TRACER = fileURLToPath(new URL("tracer.py", import.meta.url));
const SHORT_RUNS = RUNS.filter(({ events }) => events.length < 700);

function figureOf({ choice: { strategy, pick, find, bug, box }, cells }, language) {
  const puzzle = Array.from(cells, (digit) => digit.toString(17)).join("");
  const attributes = { puzzle, strategy, find, language, detail: "lines" };
  return new Figure({
    ...attributes,
    ...(bug && { bug }),
    ...(pick && { pick }),
    ...(box && { box }),
  });
}

/** What each press of Next shows, until it has no more to show. */
function walk(figure, direction = 1) {
  const shown = [];
  for (;;) {
    const { line, depth, track, live, code } = figure.scene;
    shown.push({
      line,
      depth: depth ?? track.event?.depth ?? 0,
      kind: depth === undefined && track.event?.kind,
      mark: code.trace.mark,
    });
    assert.doesNotMatch(figure.caption, /[{}]|^$/);
    if (direction > 0 ? live.atEnd : live.atStart) return shown;
    figure.move(figure.model.session.by(direction));
  }
}

test(
  "Next shows each line that Python runs, at its depth",
  { skip: skipWithout("python") },
  async () => {
    assert.ok(SHORT_RUNS.length > 48);
    const choices = SHORT_RUNS.map(({ choice }) => ({ ...choice, language: "python" }));
    const texts = choices.map((choice, at) => program(choice, SHORT_RUNS[at].cells));
    const files = Object.fromEntries(texts.map((text, at) => [`p${at}.py`, text]));
    const output = await runFiles(files, [["python3", TRACER, "--calls", ...Object.keys(files)]]);
    for (const [at, json] of output.trim().split("\n").entries()) {
      const located = locateSolve(choices[at], texts[at]);
      const lineAt = (step) => located.find((line) => line.at === step.at);
      // Of `infer`, only the lines that make an event are shown.
      const isShown = (step) => {
        const [mark] = lineAt(step).marks;
        return (
          !step.inferring || mark === "wipeout" || (mark === "strike" && step.next === step.at + 1)
        );
      };
      const ran = JSON.parse(json)
        .filter(isShown)
        .map((step) => `${lineAt(step).number} at depth ${step.depth}`);
      let shown = walk(figureOf(SHORT_RUNS[at], "python"));
      // The tracer leaves out the function that sets the domains up, and sees no line for an answer from `infer`.
      if (choices[at].pick) {
        const outer = ["call", "domains", "infer-all", "begin", "exhausted"];
        shown = shown.filter(
          ({ mark }, index) => !outer.includes(mark) && shown[index - 1].kind !== "wipeout",
        );
      }
      // The event that ends a run is no further line, unless the first call had yet to return.
      const lines = shown.map(({ line, depth }) => `${line} at depth ${depth}`);
      if (shown.at(-1)?.kind === "exhausted" && lines.length > ran.length) lines.pop();
      assert.deepEqual(lines, ran, nameOf(choices[at]));
    }
  },
);

test("each language has the same structure, and Previous retraces it", () => {
  // Some languages do in one line what takes Python two.
  const chief = (shown) =>
    shown.map(({ mark }) => mark).filter((mark) => !/^(look|choose)/.test(mark));
  for (const run of SHORT_RUNS.filter(({ events }) => events.length < 60)) {
    const expected = chief(walk(figureOf(run, "python")));
    for (const language of Object.keys(LANGUAGES)) {
      const figure = figureOf(run, language);
      const shown = walk(figure);
      assert.deepEqual(chief(shown), expected, nameOf({ ...run.choice, language }));
      assert.ok(shown.every(({ line }) => line > 0));
      assert.deepEqual(walk(figure, -1).reverse(), shown);
    }
  }
});
