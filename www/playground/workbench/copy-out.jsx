// The puzzle or its solution as text.
import { useState } from "preact/hooks";
import { write } from "../../engine.js";
import { CopyButton, listing, menu } from "../ui/controls.jsx";

/** @import { Puzzle, Verdict } from "../../engine.js" */

const FORMATS = {
  line: "One line",
  grid: "A grid",
  json: "JSON rows",
  python: "A Python list",
  csv: "CSV",
};

/** @param {{ puzzle: Puzzle, verdict: Verdict }} props */
export function CopyOut({ puzzle, verdict: { solution, status } }) {
  const [wanted, setSubject] = useState("puzzle");
  const [format, setFormat] = useState("line");
  /** @type {Record<string, string>} */
  const subjects = { puzzle: "The puzzle" };
  if (solution) subjects.solution = status === "unique" ? "Its solution" : "A solution";
  const subject = solution ? wanted : "puzzle";
  const cells = solution && subject === "solution" ? solution : puzzle.cells;
  const text = write({ ...puzzle, cells }, /** @type {keyof FORMATS} */ (format));
  return (
    <details id="copy-out">
      <summary>Copy it out as text</summary>
      <div class="stack">
        <div class="row">
          {menu("What", subjects, subject, setSubject)}
          {menu("As", FORMATS, format, setFormat)}
          <CopyButton label="Copy text" text={text} />
        </div>
        {listing("The text to copy", text)}
      </div>
    </details>
  );
}
