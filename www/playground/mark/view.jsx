// "Mark homework": a class's files in, and a table of the checker's reports out.
import { useLayoutEffect, useRef } from "preact/hooks";
import { download } from "../../views/download.js";
import { messageOf } from "../message.js";
import { place, showTab } from "../place.js";
import { hasCodeMode, loadCodeMode } from "../program/load.js";
import { navigate } from "../router.js";
import { action, fileButton, jobButtons, menu, message } from "../ui/controls.jsx";
import { useJob } from "../ui/hooks.js";
import { count, counted } from "../ui/numbers.jsx";
import {
  addFiles,
  clearClass,
  currentHomework,
  homeworks,
  markAgain,
  marking,
  openClass,
  reading,
  record,
  rows,
  startMarking,
  stepperFor,
  unmarked,
} from "./marking.js";
import { sourceOf } from "./submissions.js";
import { csvOf, groupsOf, remarkOn, sharedFolderOf, verdictOn } from "./table.js";

/**
 * @import { Group, Mark, Row } from "./table.js"
 * @typedef {{ hasAssigned: boolean, folder: string }} Layout Every path begins with `folder`, so that is left out.
 */

export function Marking() {
  const opened = useJob([], openClass);
  const row = place.view === "submission" ? rows.get(place.tabs.submission) : undefined;
  return (
    <section id="mark" class="view tool">
      {row?.mark && "code" in row ? (
        <Submission key={row.id} row={row} mark={row.mark} />
      ) : (
        classView(opened.running)
      )}
    </section>
  );
}

/** @param {boolean} isOpening */
function classView(isOpening) {
  /** @param {File[]} files */
  const add = (files) => addFiles(files.map((file) => sourceOf(file)));
  const choices = {
    ...Object.fromEntries(
      homeworks().map(({ id, name, task }) => [id, task ? `${name}: ${task.slice(0, 40)}` : name]),
    ),
    none: "None: only the checker’s puzzles",
  };
  /** @param {string} id */
  const choose = (id) => (marking.cancel(), showTab("homework", id));
  return (
    <div class="wide marking stack">
      <h1>Mark homework</h1>
      <p>
        Drop your students’ files, a folder or a zip on this page. Each program is run here, and
        nothing leaves your browser. A result from a student’s own browser can be forged, so take
        grades from this table.
      </p>
      <div class="row">
        {menu("Homework", choices, currentHomework()?.id ?? "none", choose)}
        {fileButton("class-files", add, "Add files or a zip…", { multiple: true })}
        {fileButton("class-folder", add, "Add a folder…", { webkitdirectory: true })}
      </div>
      {message("alert", reading.error || (marking.error ? messageOf(marking.error) : ""))}
      {message("status", reading.count ? "Reading the files…" : "")}
      {!isOpening && rows.size > 0 && results([...rows.values()])}
    </div>
  );
}

/** @param {Row[]} all */
function results(all) {
  const programs = all.filter((row) => "code" in row);
  const left = unmarked();
  const stale = left.filter(({ mark }) => mark).length;
  const marked = programs.filter(verdictOn);
  const passed = marked.filter(({ mark }) => mark?.passed).length;
  const done = programs.length - left.length;
  const hasAssigned = marked.some(({ mark }) => mark?.puzzles.length);
  const layout = { hasAssigned, folder: sharedFolderOf(all) };
  const save = () => download("sudoku-marks.csv", new Blob([csvOf(all)], { type: "text/csv" }));
  const start = left.length ? startMarking : markAgain;
  const columns = [
    "File",
    "Passed",
    "Puzzles solved",
    hasAssigned && "Of yours",
    "First finding",
    "Line",
    "Placements",
  ];
  return [
    <div class="row summary">
      <h2 aria-live="polite">
        {marking.running
          ? `Marking ${counted(programs.length, "program")}…`
          : `${count(passed)} of ${counted(marked.length, "marked program")} passed.`}
      </h2>
      {marking.running && <progress aria-label="Marking" max={programs.length} value={done} />}
      {jobButtons(left.length ? `Mark the other ${count(left.length)}` : "Mark again", marking, {
        start,
        cancel: () => marking.cancel(),
        enabled: programs.length > 0,
        kind: left.length ? "primary" : "",
      })}
      {action("Save CSV", save, !marking.running)}
      <button onClick={clearClass}>Clear</button>
    </div>,
    stale > 0 && !marking.running && (
      <p class="problem">{`The table has ${counted(stale, "mark")} from other puzzles than this homework’s.`}</p>
    ),
    <div class="sideways" role="region" aria-label="Marks" tabIndex={0}>
      <table>
        <thead>
          <tr>{columns.map((title) => title && <th scope="col">{title}</th>)}</tr>
        </thead>
        {groupsOf(all).map((group) => groupView(group, layout))}
      </table>
    </div>,
  ];
}

/**
 * @param {Group} group
 * @param {Layout} layout
 */
const groupView = ({ key, title, rows }, layout) => (
  <tbody key={key}>
    <tr>
      <th scope="rowgroup" colSpan={6 + Number(layout.hasAssigned)}>
        {title} <small>{count(rows.length)}</small>
      </th>
    </tr>
    {rows.map((row) => rowView(row, layout))}
  </tbody>
);

/**
 * @param {Row} row
 * @param {Layout} layout
 */
function rowView(row, { hasAssigned, folder }) {
  const mark = verdictOn(row);
  const open = () => navigate("submission", () => (place.tabs.submission = row.id));
  const yours = mark?.puzzles.filter(({ passed }) => passed).length;
  const name = <bdi translate={false}>{row.path.slice(folder.length)}</bdi>;
  return (
    <tr key={row.id}>
      <th scope="row">{row.mark ? <button onClick={open}>{name}</button> : name}</th>
      <td class={mark?.passed ? "yes" : "no"}>{mark && (mark.passed ? "Yes" : "No")}</td>
      <td>{mark && `${mark.trials.solved} of ${mark.trials.count}`}</td>
      {hasAssigned && <td>{mark && `${yours} of ${mark.puzzles.length}`}</td>}
      <td class="remark">{remarkOn(row)}</td>
      <td>{mark?.finding?.line}</td>
      <td>{mark && count(mark.placements)}</td>
    </tr>
  );
}

/**
 * One program, run again and stopped at the step where it goes wrong.
 * @param {{ row: Row & { code: string, language: string }, mark: Mark }} props
 */
function Submission({ row, mark: { homework, finding, runsElsewhere } }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const job = useJob([], hasCodeMode ? undefined : loadCodeMode);
  useLayoutEffect(() => {
    if (!hasCodeMode) return;
    const stepper = Object.assign(stepperFor(row, homework), { speed: "auto", panels: "" });
    // What the teacher tries out in the editor is not the student's work.
    stepper.addEventListener("sudoku-report", (event) => {
      const isAsHandedIn = runsElsewhere && stepper.code === row.code;
      if (isAsHandedIn) record(row.id, /** @type {CustomEvent} */ (event).detail, homework);
    });
    if (finding?.position || finding?.severity === "fault")
      stepper.setAttribute("puzzle", finding.puzzle);
    box.current?.append(stepper);
    stepper
      .run()
      .then(() => (stepper.isConnected ? stepper.seek(finding?.position ?? 0) : undefined));
    return () => stepper.remove();
  }, [hasCodeMode]);
  return [
    <div class="tool-head wide">
      <a href="#mark">← All the marks</a>
      <h1>
        <bdi translate={false}>{row.path}</bdi>
      </h1>
    </div>,
    <figure>
      {message("alert", job.error ? messageOf(job.error) : "")}
      <div ref={box} />
    </figure>,
  ];
}
