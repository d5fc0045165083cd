// Captions pinned to steps of the user's own puzzle.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { setPuzzle, state, update } from "../store.js";

import { find } from "../ui/mount.js";
import { count } from "../ui/numbers.js";
import { goTo } from "../ui/stepper.js";
import { draft, draftRun, revise, takesCaptions } from "./draft.js";

/**
 * @import { Caption } from "../../embed/query.js"
 * @import { FieldEvent } from "../ui/controls.js"
 * @import { Stepper } from "../ui/stepper.js"
 */

/**
 * @param {Stepper} preview
 * @param {number} step The one that it shows.
 */
export function captionsView(preview, step) {
  return html`<h3>Captions</h3>
    ${takesCaptions() ? editorView(preview, step) : draft.lesson ? lessonView() : html`<p class="hint">Predict asks its own questions, so it takes no captions.</p>`}`;
}

function lessonView() {
  const adopt = () => {
    const { puzzle, settings } = draftRun();
    setPuzzle(puzzle);
    update({ settings });
    revise({ lesson: "" });
    document.getElementById("pin")?.focus();
  };
  return html`<p class="hint">A lesson comes with its own words.</p>
    <div class="row"><button @click=${adopt}>Write your own for this puzzle</button></div>`;
}

/**
 * @param {Stepper} preview
 * @param {number} step
 */
function editorView(preview, step) {
  const { captions } = state;
  /** @param {boolean} stepsFreely */
  const switchView = (stepsFreely) => {
    const { position } = preview;
    revise({ stepsFreely });
    if (!stepsFreely) return;
    goTo(preview, position);
    preview.focus();
  };
  const back = () => {
    switchView(false);
    find("#pin").focus();
  };
  const isPlacing = draft.stepsFreely || captions.length === 0;
  return html`<p class="hint">
      Step the preview to a moment worth a word, and pin a caption there. Readers then go from
      caption to caption. In place of a step you may name an event, such as
      <code>backtrack</code> or <code>lock 3,2</code>.
    </p>
    ${captions.map((caption, index) => captionView(caption, index, preview))}
    <div class="row">
      <button id="pin" @click=${() => (isPlacing ? pin(preview) : switchView(true))}>
        ${isPlacing ? `Pin a caption to step ${count(step)}` : "Find a step for another caption"}
      </button>
      ${isPlacing && captions.length ? html`<button @click=${back}>Back to the captions</button>` : nothing}
    </div>`;
}

/** @param {Stepper} preview */
function pin(preview) {
  preview.pause();
  const { position, caption } = preview;
  const { captions } = state;
  const later = captions.findIndex(({ at }) => Number(at) > position);
  const index = later < 0 ? captions.length : later;
  update({ captions: captions.toSpliced(index, 0, { at: String(position), text: caption }) });
  revise({ stepsFreely: false });
  goTo(preview, position);
  const field = /** @type {HTMLInputElement} */ (find(`#caption-${index}`));
  field.focus();
  field.select();
}

/**
 * @param {Caption} caption
 * @param {number} index
 * @param {Stepper} preview
 */
function captionView(caption, index, preview) {
  const show = () => {
    const { at } = state.captions[index];
    if (/^\d+$/.test(at)) goTo(preview, Number(at));
  };
  /** @param {keyof Caption} name */
  const edit = (name) => (/** @type {FieldEvent} */ event) => {
    update({ captions: state.captions.with(index, { ...caption, [name]: event.target.value }) });
    if (draft.stepsFreely) revise({ stepsFreely: false });
    show();
  };
  const remove = () => {
    update({ captions: state.captions.toSpliced(index, 1) });
    find("#pin").focus();
  };
  return html`<div class="pinned">
    <input
      class="number"
      aria-label="Step of caption ${index + 1}"
      .value=${live(caption.at)}
      @focus=${show}
      @input=${edit("at")}
    />
    <input
      id="caption-${index}"
      aria-label="Text of caption ${index + 1}"
      .value=${live(caption.text)}
      @focus=${show}
      @input=${edit("text")}
    />
    <button aria-label="Remove caption ${index + 1}" @click=${remove}>Remove</button>
  </div>`;
}
