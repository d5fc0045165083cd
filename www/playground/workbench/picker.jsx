// The four ways to get a puzzle onto the board.
import { SIZES } from "../choices.js";
import { isSameBoard, unpackPuzzle } from "../formats/puzzle.js";
import { showTab, tabOf } from "../place.js";
import { PRESETS } from "../presets.js";
import { segments } from "../ui/controls.jsx";
import { usePageListener } from "../ui/hooks.js";
import { Generator } from "./generator.jsx";
import { Paste, pasteOnPage } from "./paste.jsx";
import { bring } from "./puzzles.js";

/**
 * @typedef {object} Props
 * @property {import("../formats/documents.js").PuzzleDocument} current
 * @property {import("../../engine.js").Puzzle} puzzle Its board.
 */

const TITLES = { paste: "Paste", presets: "Presets", generate: "Generate", blank: "Blank" };
/** @type {Record<string, import("preact").FunctionComponent<Props>>} */
const VIEWS = { paste: Paste, presets: Presets, generate: Generator, blank: Blank };

/** @param {Props} props */
export function PuzzlePicker(props) {
  usePageListener("paste", pasteOnPage);
  const shown = tabOf("source", Object.keys(TITLES));
  const View = VIEWS[shown];
  return (
    <div id="source">
      {segments("source", "Where the puzzle comes from", TITLES, shown, (tab) =>
        showTab("source", tab),
      )}
      <div class="stack">
        <View {...props} />
      </div>
    </div>
  );
}

/** @param {Props} props */
function Presets({ current }) {
  return (
    <div class="presets">
      {PRESETS.map(({ title, credit, puzzle }) => (
        <button
          aria-pressed={isSameBoard({ puzzle }, current.board)}
          onClick={() => bring(unpackPuzzle({ puzzle }), { name: title, origin: "browsed" })}
        >
          <b>{title}</b> <span class="hint">{credit}</span>
        </button>
      ))}
    </div>
  );
}

function Blank() {
  /** @param {number} size */
  const start = (size) =>
    bring(
      { size, cells: new Uint8Array(size * size) },
      { name: `My ${size}×${size}`, origin: "browsed" },
    );
  return (
    <>
      <div class="row" role="group" aria-label="Start a blank board">
        {Object.entries(SIZES).map(([size, title]) => (
          <button onClick={() => start(Number(size))}>{title}</button>
        ))}
      </div>
      <p class="hint">
        Pick a size, then type on the board. A puzzle that you have worked on stays in your list.
      </p>
    </>
  );
}
