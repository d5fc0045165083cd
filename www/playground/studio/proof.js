// Whether a figure is true of its author's code: the code is really run, beside the figure's own search.
import { stepperElement } from "../../embed/query.js";
import { linesOf, textOf } from "../../listings/author.js";
import { openRun } from "../../headless.js";
import { packPuzzle } from "../formats/puzzle.js";
import { loadCodeMode } from "../program/load.js";
import { compare } from "./compare.js";

/** @import { Figure } from "../../embed/query.js" */

const MOST_CHANGES = 200_000;

/**
 * @param {Figure} figure
 * @param {string} helpers What the listing needs in order to run.
 * @param {AbortSignal} signal
 * @returns {Promise<string>} What was seen.
 */
export async function prove(figure, helpers, signal) {
  const session = openRun({
    attributes: { ...figure.attributes, step: "", range: "" },
    captions: [],
    code: figure.code,
  });
  try {
    const attributes = {
      ...packPuzzle(session.subject.puzzle),
      language: figure.attributes.language,
    };
    // As the figure shows it, so that both number its lines alike.
    const listing = linesOf([["", figure.code ?? ""]]).map(textOf);
    const report = await run([...listing, helpers].join("\n"), attributes, signal);
    const [first] = report.findings;
    if (!report.length)
      return `It can’t be compared. ${first?.line ? `Line ${first.line}: ` : ""}${first?.message ?? ""}`;
    return await compare(report, session.track, figure.attributes, signal);
  } finally {
    session.free();
  }
}

/**
 * @param {string} code
 * @param {Record<string, string>} attributes
 * @param {AbortSignal} signal
 */
async function run(code, attributes, signal) {
  await loadCodeMode();
  const runner = /** @type {import("../ui/stepper.jsx").Stepper} */ (
    stepperElement({
      attributes: { ...attributes, mode: "code", storage: "none" },
      captions: [],
      code,
    })
  );
  document.body.append(Object.assign(runner, { hidden: true }));
  signal.addEventListener("abort", () => runner.stop());
  return runner.run({ changes: MOST_CHANGES }).finally(() => runner.remove());
}
