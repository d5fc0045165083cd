// How a text was read, what in it could not be, and a chooser when it holds many puzzles.
import { html, nothing } from "lit-html";
import { boxOf } from "../../engine.js";
import { countGivens, packPuzzle } from "../formats/puzzle.js";
import { action, listing, menu } from "../ui/controls.js";
import { count, counted } from "../ui/numbers.js";
import { entryOf } from "../work/catalogue.js";
import { SYMBOLS } from "./grid.js";

/**
 * @import { FieldEvent } from "../ui/controls.js"
 * @import { Catalogue, ReadOptions } from "../work/catalogue.js"
 * @import { Loaded } from "./paste.js"
 */

const PAGE = 5;

/** @param {string} box */
const boxName = (box) => box.replace(/(\d+)x(\d+)/, "$1 rows by $2 columns");

/**
 * @param {string} name
 * @param {Loaded} loaded
 * @param {(at: number) => void} choose
 * @param {(change: ReadOptions) => void} reread
 */
export function readingView(name, { catalogue, chosen }, choose, reread) {
  const { puzzle, alphabet } = entryOf(catalogue, chosen);
  const { size } = puzzle;
  const { length, otherSizes, otherAlphabets, otherBoxes } = catalogue;
  const symbols = alphabet === "1-9" ? `1-${size}` : alphabet;
  const subject = length > 1 ? `${name} holds ${count(length)} puzzles. This one` : name;
  const doubts = [
    doubt(
      "Size",
      String(size),
      otherSizes.map(String),
      (side) => `${side}×${side}`,
      (side) => reread({ size: Number(side), alphabet: undefined, box: undefined }),
    ),
    doubt("Alphabet", alphabet, otherAlphabets, String, (alphabet) => reread({ alphabet })),
    doubt("Boxes", boxOf(puzzle), otherBoxes, boxName, (box) => reread({ box })),
  ];
  return html`<p class="reading" role="status">
      ${subject} was read as ${size}×${size} with ${counted(countGivens(puzzle), "given")}, written
      in ${symbols}, with boxes of ${boxName(boxOf(puzzle))}.
      ${["1-9", "1-9A-G"].includes(alphabet) ? nothing : `The board shows its digits as 1 to ${SYMBOLS[size]}.`}
      ${doubts.some((view) => view !== nothing) ? "It could be read another way:" : nothing}
    </p>
    <div class="row doubts">${doubts}</div>
    ${problemsView(catalogue)} ${length > 1 ? chooser(catalogue, chosen, choose) : nothing}`;
}

/**
 * @param {string} label
 * @param {string} taken
 * @param {string[]} others
 * @param {(value: string) => string} title
 * @param {(value: string) => void} change
 */
function doubt(label, taken, others, title, change) {
  if (!others.length) return nothing;
  const choices = [taken, ...others].sort().map((value) => [value, title(value)]);
  return menu(label, Object.fromEntries(choices), taken, change);
}

/** @param {Catalogue} catalogue */
function problemsView({ problems, problemCount }) {
  if (!problemCount) return nothing;
  const shown = problemCount > problems.length ? `The first ${problems.length} are listed.` : "";
  return html`<p class="problem" role="alert">
      ${counted(problemCount, "part")} of it could not be read. ${shown}
    </p>
    ${listing("What could not be read", problems.join("\n"), 4)}`;
}

/**
 * Only the few puzzles around the chosen one are ever in the page.
 * @param {Catalogue} catalogue
 * @param {number} chosen
 * @param {(at: number) => void} choose
 */
function chooser(catalogue, chosen, choose) {
  const { length } = catalogue;
  const first = chosen - (chosen % PAGE);
  const page = Array.from({ length: Math.min(PAGE, length - first) }, (_, at) => first + at);
  /** @param {FieldEvent} event */
  const jump = ({ target }) => {
    const number = Math.min(Math.max(Math.round(target.valueAsNumber) || 1, 1), length);
    target.valueAsNumber = number;
    choose(number - 1);
  };
  const list = html`<div class="chooser" role="group" aria-label="Puzzles in the file">
    ${page.map((at) => {
      const { puzzle, line } = entryOf(catalogue, at);
      return html`<button aria-pressed=${at === chosen} @click=${() => choose(at)}>
        <b>${count(at + 1)}</b> <span class="mono">${packPuzzle(puzzle).puzzle}</span>
        <span class="hint">line ${count(line)}</span>
      </button>`;
    })}
  </div>`;
  if (length <= PAGE) return list;
  return html`${list}
    <div class="row">
      ${action("Earlier", () => choose(first - PAGE), first > 0)}
      ${action("Later", () => choose(first + PAGE), first + PAGE < length)}
      <label class="inline"
        >Go to puzzle
        <input
          class="number"
          type="number"
          min="1"
          max=${length}
          .value=${String(chosen + 1)}
          @change=${jump}
      /></label>
    </div>`;
}
