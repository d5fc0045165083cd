// The puzzle or its solution as text.
import { html } from "lit-html";
import { write } from "../../engine.js";
import { state } from "../store.js";
import { copyButton, listing, menu } from "../ui/controls.js";
import { mount } from "../ui/mount.js";
import { currentVerdict, onVerdict } from "./verdict.js";

const FORMATS = {
  line: "One line",
  grid: "A grid",
  json: "JSON rows",
  python: "A Python list",
  csv: "CSV",
};

export function startCopyOut() {
  const chosen = { subject: "puzzle", format: "line" };
  /** @param {keyof chosen} name */
  const choose = (name) => (/** @type {string} */ value) => {
    chosen[name] = value;
    draw();
  };

  const draw = mount("#copy-out", () => {
    const { puzzle } = state;
    const { solution, status } = currentVerdict();
    /** @type {Record<string, string>} */
    const subjects = { puzzle: "The puzzle" };
    if (solution) subjects.solution = status === "unique" ? "Its solution" : "A solution";
    const subject = solution ? chosen.subject : "puzzle";
    const cells = solution && subject === "solution" ? solution : puzzle.cells;
    const text = write({ ...puzzle, cells }, /** @type {keyof FORMATS} */ (chosen.format));
    return html`<details>
      <summary>Copy it out as text</summary>
      <div class="stack">
        <div class="row">
          ${menu("What", subjects, subject, choose("subject"))}
          ${menu("As", FORMATS, chosen.format, choose("format"))}
          ${copyButton("Copy text", () => text)}
        </div>
        ${listing("The text to copy", text)}
      </div>
    </details>`;
  });
  onVerdict(draw);
}
