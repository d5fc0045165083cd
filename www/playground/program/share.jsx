// A program as a link, and as a tag for an author's page.
import { writeProgramLink } from "../formats/link.js";
import { exerciseSnippet } from "../formats/snippets.js";
import { viewOptionsOf } from "../place.js";
import { showDialog, showLink } from "../ui/dialog.jsx";

/** @import { Program } from "../formats/program.js" */

/** @param {Program} program */
const asShown = (program) => ({
  program,
  view: program.reads === "answer" ? {} : viewOptionsOf("code"),
});

/** @param {Program} program */
export function shareProgram(program) {
  const opens = `The link holds your whole ${program.reads}. It opens beside the reader’s own work, and nothing runs until they ask.`;
  showLink(`Share this ${program.reads}`, opens, () => writeProgramLink(asShown(program)));
}

/** @param {Program} program */
export function showExercise(program) {
  const about =
    "Put both scripts beside your page and the folder python for Python, or clang for C and C++. The event sudoku-report tells your page how each run came out.";
  showDialog("Embed as an exercise", about, {
    label: "Tag",
    text: exerciseSnippet(asShown(program)),
  });
}
