// Takes a puzzle by paste or file picker.
import { messageOf } from "../message.js";
import { pastedTextOffer } from "../program/shortcuts.jsx";
import { action, fileButton, message } from "../ui/controls.jsx";
import { isField } from "../ui/page.js";
import { entryOf } from "../work/catalogue.js";
import { load, loadedFor, loading } from "./loading.js";
import { currentPuzzle } from "./open-puzzle.js";
import { setText, undoLoad } from "./puzzles.js";
import { readingView } from "./reading.jsx";

/**
 * Loads what was pasted or dropped, in place of whatever the box holds.
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function loadTransfer(event, data) {
  const source = data?.getData("text/plain") || data?.files[0];
  if (!source) return;
  event.preventDefault();
  load(source);
}

/**
 * A paste that no field takes. With text selected, its target is that text and not the focus.
 * @param {ClipboardEvent} event
 */
export function pasteOnPage(event) {
  if (!isField(document.activeElement)) loadTransfer(event, event.clipboardData);
}

/**
 * A right answer under its puzzle is left out of the reading, so one that is in it may be wrong.
 * @param {import("../work/catalogue.js").Catalogue} catalogue
 */
const hasFullGrid = (catalogue) =>
  catalogue.length <= 3 &&
  !entryOf(catalogue, Math.min(1, catalogue.length - 1)).puzzle.cells.includes(0);

/** @param {import("./picker.jsx").Props} props */
export function Paste({ current, puzzle }) {
  /**
   * Typing waits for the button: the first 16 digits of a 9×9 would read as a 4×4.
   * @param {{ currentTarget: HTMLTextAreaElement }} event
   */
  function onInput({ currentTarget: { value } }) {
    loading.job.error = null;
    setText(value);
  }

  const hasText = current.text.trim() !== "";
  const loadText = () => hasText && load(currentPuzzle().text);
  const { job, name } = loading;
  const error = loading.puzzle === current.id && job.error;
  const loaded = loadedFor(current.id);
  // A file leaves the box empty. Any other text there has replaced the one that was read.
  const isCurrent = !error && ["", loaded?.source].includes(current.text);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (!event.ctrlKey && !event.metaKey) return;
    if (event.key === "Enter") loadText();
    if (event.key !== "z" || event.shiftKey) return;
    // The browser never saw the paste, so it can't undo it.
    const { undoPaste } = loading;
    if (undoPaste?.isPossible?.()) undoPaste.run();
    else if (current.text !== loaded?.source || !undoLoad()) return;
    event.preventDefault();
  }

  return (
    <>
      <textarea
        class="mono"
        rows={3}
        aria-label="Puzzle text"
        placeholder="53..7....6..195....98....6. and so on, or nine rows, or a list from your code"
        spellcheck={false}
        autocapitalize="off"
        value={current.text}
        onInput={onInput}
        onPaste={(event) => loadTransfer(event, event.clipboardData)}
        onDrop={(event) => loadTransfer(event, event.dataTransfer)}
        onKeyDown={onKeyDown}
      />
      <div class="row">
        {action("Load", loadText, hasText, "primary")}
        {fileButton("file", ([file]) => load(file))}
        <span class="hint">or drop one on the page</span>
      </div>
      {message("alert", error ? `${name} could not be read. ${messageOf(error)}` : "")}
      {pastedTextOffer(current.text, Boolean(isCurrent && loaded && hasFullGrid(loaded.catalogue)))}
      {job.running && <p class="hint">Reading…</p>}
      {loaded ? (
        readingView(loaded, puzzle, isCurrent)
      ) : (
        <p class="hint">A puzzle may be 4×4, 6×6, 8×8, 9×9, 12×12 or 16×16.</p>
      )}
    </>
  );
}
