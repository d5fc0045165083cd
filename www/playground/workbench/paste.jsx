// Takes a puzzle by paste, drop or file picker.
import { read } from "../../engine.js";
import { messageOf } from "../message.js";
import { place } from "../place.js";
import { pastedTextOffer } from "../program/doors.jsx";
import { openFile } from "../program/programs.js";
import { navigate } from "../router.js";
import { fileButton, message } from "../ui/controls.jsx";
import { isField } from "../ui/page.js";
import { entryOf } from "../work/catalogue.js";
import { LARGE } from "../work/reader.js";
import { load, loading } from "./loading.js";
import { currentPuzzle, setText } from "./puzzles.js";
import { readingView } from "./reading.jsx";

/** @param {ClipboardEvent} event */
const pastedIn = ({ clipboardData }) =>
  clipboardData?.getData("text/plain") || clipboardData?.files[0];

/**
 * A paste that no field takes. With text selected, its target is that text and not the focus.
 * @param {ClipboardEvent} event
 */
export function pasteOnPage(event) {
  const source = pastedIn(event);
  if (!source || isField(document.activeElement)) return;
  event.preventDefault();
  load(source);
}

/**
 * A whole puzzle takes the place of what the box holds. Anything else is a piece of one, and goes in.
 * @param {ClipboardEvent} event
 */
function pasteInBox(event) {
  const source = pastedIn(event);
  if (!source || (typeof source === "string" && source.length <= LARGE && !isPuzzle(source)))
    return;
  event.preventDefault();
  load(source);
}

/** @param {string} text */
function isPuzzle(text) {
  try {
    return read(text).entries.length > 0;
  } catch {
    return false;
  }
}

/**
 * A right answer under its puzzle is left out of the reading, so one that is in it may be wrong.
 * @param {import("../work/catalogue.js").Catalogue} catalogue
 */
const hasFullGrid = (catalogue) =>
  catalogue.length <= 3 &&
  !entryOf(catalogue, Math.min(1, catalogue.length - 1)).puzzle.cells.includes(0);

/** @param {import("./source.jsx").Props} props */
export function Paste({ current, puzzle }) {
  /** @param {InputEvent & { currentTarget: HTMLTextAreaElement }} event */
  function onInput({ currentTarget: { value }, inputType }) {
    loading.job.error = null;
    setText(value);
    // Typing waits for the button: the first 16 digits of a 9×9 would read as a 4×4.
    if (inputType === "insertFromPaste" || inputType === "insertFromDrop") load(value);
  }

  const loadText = () => load(currentPuzzle().text);
  const { job, name, loaded } = loading;
  const isAboutThis = loading.puzzle === current.id;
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
        onPaste={pasteInBox}
        onKeyDown={({ key, ctrlKey, metaKey }) =>
          key === "Enter" && (ctrlKey || metaKey) && loadText()
        }
      />
      <div class="row">
        <button class="primary" onClick={loadText}>
          Load
        </button>
        {fileButton("file", load)}
        <span class="hint">or drop one on the page</span>
      </div>
      {message(
        "alert",
        isAboutThis && job.error ? `${name} could not be read. ${messageOf(job.error)}` : "",
      )}
      {pastedTextOffer(
        current.text,
        Boolean(isAboutThis && loaded && hasFullGrid(loaded.catalogue)),
      )}
      {job.running && !loaded && <p class="hint">Reading…</p>}
      {isAboutThis && loaded ? (
        readingView(name, loaded, puzzle)
      ) : (
        <p class="hint">A puzzle may be 4×4, 6×6, 8×8, 9×9, 12×12 or 16×16.</p>
      )}
    </>
  );
}

export function acceptDrops() {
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
    // The code editor takes a file that is dropped on it.
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    if (place.view === "code") openFile(file);
    else navigate("editor", () => load(file));
  });
}
