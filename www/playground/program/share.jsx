// A program as a link, and as an exercise for an author's page or a teacher's class.
import { writeAddress } from "../../embed/address.js";
import { writeProgramLink } from "../formats/link.js";
import { exerciseOf, iframeSnippet, tagSnippet } from "../formats/snippets.js";
import { viewOptionsOf } from "../place.js";
import { showAddressed, showDialog, showLink } from "../ui/dialog.jsx";
import { publicFolder } from "../ui/page.js";

/** @import { Program } from "../formats/program.js" */

/** In pixels, for where the script that follows the height is stripped. It has room for a report. */
const IFRAME_HEIGHT = 1000;

/** @param {Program} program */
const asShown = (program) => ({
  program,
  view: program.reads === "answer" ? {} : viewOptionsOf("code"),
});

/** @param {Program} program */
export function shareProgram(program) {
  const opens = `The link holds your whole ${program.reads}. It opens beside the reader’s own work, and nothing runs until they ask.`;
  showLink(`Share this ${program.reads}`, opens, () => `#${writeProgramLink(asShown(program))}`);
}

/** @param {Program} program */
export function showExercise(program) {
  const about = [
    publicFolder()
      ? "Paste this into your page. It loads its scripts from this site."
      : "Put both scripts beside your page and the folder python for Python, or clang for C and C++.",
    "The event sudoku-report tells your page how each run came out.",
  ];
  const text = tagSnippet(exerciseOf(asShown(program)), publicFolder());
  showDialog("Embed as an exercise", about.join(" "), { label: "Tag", text });
}

/** @param {Program} program */
export function showExerciseLink(program) {
  const opens =
    "The link opens the task and the editor on a page of their own, which keeps each student’s work in their browser.";
  showLink("The homework’s link", opens, () => writeAddress(exerciseOf(asShown(program))));
}

/** @param {Program} program */
export function showExerciseIframe(program) {
  const write = () => iframeSnippet(exerciseOf(asShown(program)), location.href, IFRAME_HEIGHT);
  showAddressed(
    "The homework’s iframe",
    "For a course platform that won’t load our scripts.",
    "Iframe",
    write,
  );
}
