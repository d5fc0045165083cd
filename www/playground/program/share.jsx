// A program as a link, and as a tag for an author's page.
import { writeProgramLink } from "../formats/link.js";
import { exerciseSnippet } from "../formats/snippets.js";
import { showDialog, showLink } from "../ui/dialog.jsx";

/** @import { Program } from "../formats/program.js" */

/** Some mail and chat programs cut an address that is longer. */
const LONGEST_SAFE_LINK = 8000;

/** @param {Program} program */
export function shareProgram(program) {
  const fragment = writeProgramLink(program);
  const opens = `The link holds your whole ${program.reads}. It opens beside the reader’s own work, and nothing runs until they ask.`;
  const warning =
    fragment.length > LONGEST_SAFE_LINK ? " It is so long that some apps may cut it." : "";
  showLink(`Share this ${program.reads}`, opens + warning, fragment);
}

/** @param {Program} program */
export function showExercise(program) {
  const about =
    "Put both scripts beside your page and, for Python, the folder python. The event sudoku-report tells your page how each run came out.";
  showDialog("Embed as an exercise", about, "Tag", exerciseSnippet(program));
}
