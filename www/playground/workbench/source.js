// The four ways to get a puzzle onto the board.
import { html } from "lit-html";
import { SIZES } from "../choices.js";
import { puzzleKey, unpackPuzzle } from "../formats/puzzle.js";
import { PRESETS } from "../presets.js";
import { setPuzzle, state } from "../store.js";
import { segments } from "../ui/controls.js";
import { mount } from "../ui/mount.js";
import { generatorView } from "./generator.js";
import { pasteView } from "./paste.js";

const TITLES = { paste: "Paste", presets: "Presets", generate: "Generate", blank: "Blank" };

export function startSource() {
  let shown = "paste";
  /** @param {string} name */
  const show = (name) => {
    shown = name;
    draw();
  };
  /** @type {Record<string, () => unknown>} */
  const views = {
    paste: pasteView(
      () => draw(),
      () => show("paste"),
    ),
    presets: presetsView(),
    generate: generatorView(() => draw()),
    blank: blankView,
  };
  const draw = mount(
    "#source",
    () =>
      html`${segments("source", "Where the puzzle comes from", TITLES, shown, show)}
        <div class="stack">${views[shown]()}</div>`,
  );
}

function presetsView() {
  const presets = PRESETS.map((preset) => ({ ...preset, puzzle: unpackPuzzle(preset) }));
  return () =>
    html`<div class="presets">
      ${presets.map(
        ({ title, credit, puzzle }) =>
          html`<button
            aria-pressed=${puzzleKey(puzzle) === puzzleKey(state.puzzle)}
            @click=${() => setPuzzle(puzzle)}
          >
            <b>${title}</b> <span class="hint">${credit}</span>
          </button>`,
      )}
    </div>`;
}

function blankView() {
  /** @param {number} size */
  const start = (size) => setPuzzle({ size, cells: new Uint8Array(size * size) });
  return html`<div class="row" role="group" aria-label="Start a blank board">
      ${Object.entries(SIZES).map(([size, title]) => html`<button @click=${() => start(Number(size))}>${title}</button>`)}
    </div>
    <p class="hint">Pick a size, then type on the board. Undo brings the old puzzle back.</p>`;
}
