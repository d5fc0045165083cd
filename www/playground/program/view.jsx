// "Your code": a program, a log or an answer, in the public element's `mode="code"`.
import { useLayoutEffect, useRef } from "preact/hooks";
import { LANGUAGES, PANELS } from "../choices.js";
import { PROGRAM_FIELDS, READS } from "../formats/program.js";
import { messageOf } from "../message.js";
import { showTab, place } from "../place.js";
import { PRESETS } from "../presets.js";
import { shareProgram, showExercise } from "./share.jsx";
import { shelf } from "../shelf/index.js";
import { ShelfBar } from "../shelf/view.jsx";
import { checkboxes, fileButton, menu, message, segments } from "../ui/controls.jsx";
import { useJob } from "../ui/hooks.js";
import { StepperView } from "../ui/stepper.jsx";
import { mendButton } from "./doors.jsx";
import { hasCodeMode, loadCodeMode } from "./load.js";
import {
  currentProgram,
  languageOf,
  openFile,
  openKind,
  openProgram,
  reviseProgram,
} from "./programs.js";

/**
 * @import { ProgramDocument } from "../formats/documents.js"
 * @import { Stepper } from "../ui/stepper.jsx"
 */

const OWN_PANELS = Object.fromEntries(
  ["stack", "tree", "stats", "heat", "debug"].map((name) => [name, PANELS[name]]),
);
const NO_PUZZLE = {
  program: "The program’s own, or the classic",
  log: "The log’s first board",
  answer: "The text’s first grid",
};

export function YourCode() {
  const current = currentProgram();
  const job = useJob([], hasCodeMode ? undefined : loadCodeMode);
  const panels = place.tabs["code-panels"] ?? "";

  return (
    <section id="code" class="view">
      <h1>Your code</h1>
      <p class="lede">
        Paste your solver just as it is. Watch it on the board, and see where it goes wrong.
      </p>
      <ShelfBar
        kind="program"
        current={current}
        describe={describe}
        open={openProgram}
        rename={(name) => reviseProgram({ name })}
      />
      <figure id="code-run">
        <div class="figure-head">
          {segments("code-reads", "What you have", READS, current.reads, (reads) =>
            openKind(/** @type {ProgramDocument["reads"]} */ (reads)),
          )}
        </div>
        {message("alert", job.error ? messageOf(job.error) : "")}
        {hasCodeMode ? (
          <Desk
            key={current.id}
            program={current}
            panels={current.reads === "answer" ? "" : panels}
          />
        ) : (
          <div class="card loading" />
        )}
        <div class="row options">
          {puzzleMenu(current)}
          <details hidden={current.reads === "answer"}>
            <summary>More panels</summary>
            {checkboxes("Panels", OWN_PANELS, panels, (list) => showTab("code-panels", list))}
          </details>
        </div>
        <div class="row options">
          <button onClick={() => openKind(current.reads, true)}>New</button>
          {fileButton("program-file", openFile)}
          {current.reads === "program" && mendButton()}
        </div>
        <div class="figure-foot">
          <button class="link" onClick={() => shareProgram(currentProgram())}>
            Share
          </button>
          <button class="link" onClick={() => showExercise(currentProgram())}>
            Embed as an exercise
          </button>
        </div>
      </figure>
    </section>
  );
}

/** @param {ProgramDocument} program */
const describe = ({ reads, language }) =>
  ({ program: LANGUAGES[language], log: "A log", answer: "An answer" })[reads];

/** @param {ProgramDocument} program */
function puzzleMenu({ reads, puzzle, box }) {
  const own = shelf
    .list("puzzle")
    .map(({ name, board }) => [`${board.puzzle} ${board.box ?? ""}`, `Yours: ${name}`]);
  const presets = PRESETS.map(({ title, puzzle }) => [`${puzzle} `, title]);
  const chosen = `${puzzle} ${box}`;
  const known = Object.fromEntries([[" ", NO_PUZZLE[reads]], ...own, ...presets]);
  return menu(
    "Puzzle",
    { ...known, [chosen]: known[chosen] ?? "The one that came with it" },
    chosen,
    (value) => {
      const [puzzle, box] = value.split(" ");
      reviseProgram({ puzzle, box });
    },
  );
}

/** @param {{ program: ProgramDocument, panels: string }} props */
function Desk({ program, panels }) {
  const stepper = useRef(/** @type {Stepper | null} */ (null));
  useLayoutEffect(() => {
    if (stepper.current) stepper.current.code = program.code;
  }, [program.code]);
  useLayoutEffect(() => {
    const element = stepper.current;
    element?.addEventListener("sudoku-edit", (event) => {
      const { code } = /** @type {CustomEvent} */ (event).detail;
      const { language, reads, code: before } = currentProgram();
      // A whole program that is pasted may be in the other language.
      const isPaste = reads === "program" && languageOf(code) !== languageOf(before);
      reviseProgram({ code, language: (isPaste && languageOf(code)) || language });
    });
    return () => element?.stop();
  }, []);

  const chosen = Object.fromEntries(PROGRAM_FIELDS.map((name) => [name, program[name]]));
  const attributes = { mode: "code", ...chosen, panels, speed: "8" };
  /** @type {import("../ui/stepper.jsx").Listeners} */
  const on = {
    language: (language) => reviseProgram({ language }),
    entry: (entry) => reviseProgram({ entry }),
    feed: (feed) => reviseProgram({ feed }),
  };
  return (
    <StepperView figure={{ attributes, captions: [] }} name="code" on={on} stepper={stepper} />
  );
}
