// Files that are dropped anywhere on the page.
import { languageOfFile } from "../runner/catalogue.js";
import { droppedIn } from "./mark/dropped.js";
import { addFiles } from "./mark/marking.js";
import { isZip, sourceOf } from "./mark/submissions.js";
import { notify } from "./notices.jsx";
import { place } from "./place.js";
import { openFile } from "./program/programs.js";
import { offerResults } from "./program/widget.jsx";
import { navigate } from "./router.js";
import { load } from "./workbench/loading.js";

/**
 * A class's files are taken before the code editor, which would paste them all into the program.
 * @param {DragEvent} event
 */
function takeClass(event) {
  if (!event.dataTransfer?.files.length) return;
  const { isBatch, hasFolder, sources } = droppedIn(event.dataTransfer);
  const hasPrograms = [...event.dataTransfer.files].some(
    ({ name }) => isZip(name) || languageOfFile(name),
  );
  const isClass =
    isBatch && (hasFolder || hasPrograms || ["code", "submission"].includes(place.view));
  if (!isClass && place.view !== "mark") return;
  event.preventDefault();
  event.stopPropagation();
  navigate("mark");
  addFiles(sources);
}

/** @param {File} file */
function open(file) {
  if (place.view === "submission") navigate("mark", () => addFiles([sourceOf(file)]));
  else if (place.view !== "code") navigate("editor", () => load(file));
  else if (!offerResults(file)) openFile(file);
}

/** @param {DragEvent} event */
function takeOne(event) {
  const [file, ...others] = event.dataTransfer?.files ?? [];
  if (!file) return;
  // The code editor and the paste box take a file that is dropped on them.
  if (!event.defaultPrevented) open(file);
  event.preventDefault();
  if (others.length)
    notify("link", `Puzzle files open one at a time, so only “${file.name}” was opened.`);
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
  addEventListener("drop", (event) => (highlight(false), takeClass(event)), { capture: true });
  addEventListener("drop", takeOne);
}
