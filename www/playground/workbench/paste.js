// Takes a puzzle by paste, drop or file picker.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { messageOf } from "../message.js";
import { setPuzzle, state, update } from "../store.js";
import { message } from "../ui/controls.js";
import { find } from "../ui/mount.js";
import { reveal } from "../ui/stepper.js";
import { entryOf } from "../work/catalogue.js";
import { LARGE, readSource } from "../work/reader.js";
import { Job } from "../work/slices.js";
import { readingView } from "./reading.js";

/**
 * @import { FieldEvent } from "../ui/controls.js"
 * @import { Catalogue, ReadOptions } from "../work/catalogue.js"
 *
 * @typedef {object} Loaded
 * @property {string | File} source
 * @property {ReadOptions} options
 * @property {Catalogue} catalogue
 * @property {number} chosen
 */

/** @param {string | File} source */
const nameOf = (source) => (typeof source === "string" ? "The text" : `“${source.name}”`);

/**
 * @param {() => void} draw
 * @param {() => void} show Brings this view to the front.
 */
export function pasteView(draw, show) {
  const job = new Job(draw);
  /** @type {Loaded | null} */
  let loaded = null;
  let name = "";

  /**
   * @param {string | File} source
   * @param {ReadOptions} [options]
   */
  function load(source, options = {}) {
    name = nameOf(source);
    if (loaded?.source !== source) loaded = null;
    const before = loaded;
    job.start(async (signal) => {
      const catalogue = await readSource(source, options, signal);
      signal.throwIfAborted();
      loaded = { source, options, catalogue, chosen: 0 };
      choose(before?.catalogue.length === catalogue.length ? before.chosen : 0);
    });
    show();
  }

  /** @param {number} at */
  function choose(at) {
    if (!loaded) return;
    loaded.chosen = at;
    setPuzzle(entryOf(loaded.catalogue, at).puzzle);
    draw();
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const { clipboardData, target } = event;
    const text = clipboardData?.getData("text/plain") ?? "";
    const source = text || clipboardData?.files[0];
    // Text of a normal size goes into the box, and is read from there.
    const goesInBox = target instanceof HTMLTextAreaElement && text && text.length <= LARGE;
    if (!source || goesInBox) return;
    event.preventDefault();
    load(source);
  }

  /** @param {InputEvent & FieldEvent} event */
  function onInput({ target, inputType }) {
    update({ text: target.value });
    // Typing waits for the button: the first 16 digits of a 9×9 would read as a 4×4.
    if (inputType === "insertFromPaste" || inputType === "insertFromDrop") load(target.value);
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, ctrlKey, metaKey }) {
    if (key === "Enter" && (ctrlKey || metaKey)) load(state.text);
  }

  /** @param {FieldEvent} event */
  function onPick({ target }) {
    if (target.files?.[0]) load(target.files[0]);
    target.value = "";
  }

  find("#editor").addEventListener("paste", onPaste);
  acceptDrops(load);

  // It stays while the same source is read another way, since the focus is in it.
  const outcome = () => {
    if (!loaded) return job.running ? html`<p class="hint">Reading…</p>` : nothing;
    const { source, options } = loaded;
    return readingView(name, loaded, choose, (change) => load(source, { ...options, ...change }));
  };

  return () =>
    html`<textarea
        class="mono"
        rows="3"
        aria-label="Puzzle text"
        placeholder="53..7....6..195....98....6. and so on, or nine rows, or a list from your code"
        spellcheck="false"
        autocapitalize="off"
        .value=${live(state.text)}
        @input=${onInput}
        @paste=${onPaste}
        @keydown=${onKey}
      ></textarea>
      <div class="row">
        <button class="primary" @click=${() => load(state.text)}>Load</button>
        <button @click=${() => find("#file").click()}>Open a file…</button>
        <input id="file" type="file" hidden @change=${onPick} />
        <span class="hint">or drop one anywhere on the page</span>
      </div>
      ${message("alert", job.error ? `${name} could not be read. ${messageOf(job.error)}` : "")}
      ${outcome()}`;
}

/** @param {(file: File) => void} load */
function acceptDrops(load) {
  /** @param {boolean} isOver */
  const highlight = (isOver) => document.body.classList.toggle("dropping", isOver);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    highlight(true);
  });
  addEventListener("dragleave", () => highlight(false));
  addEventListener("drop", (event) => {
    highlight(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    load(file);
    reveal(find("#source"));
  });
}
