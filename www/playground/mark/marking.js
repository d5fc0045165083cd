// The class that is being marked. Each program is run through the public element, as any page would run it.
import { stepperElement } from "../../embed/query.js";
import { checksum } from "../../storage/checksum.js";
import { changed } from "../changes.js";
import { messageOf } from "../message.js";
import { notify, offerUndo } from "../notices.jsx";
import { place } from "../place.js";
import { loadCodeMode } from "../program/load.js";
import { shelf } from "../shelf/index.js";
import { counted } from "../ui/numbers.jsx";
import { Job } from "../work/job.js";
import { deleteRows, loadRows, saveRows } from "./stored.js";
import { readSubmissions } from "./submissions.js";
import { markOf } from "./table.js";

/**
 * @import { Report } from "../../runner/report.js"
 * @import { Stepper } from "../ui/stepper.jsx"
 * @import { Source } from "./submissions.js"
 * @import { Row } from "./table.js"
 */

/** @type {Map<string, Row>} */
export const rows = new Map();
const tabs = new BroadcastChannel("sudoku-stepper.marks");
/** Reading goes on beside marking, so files can be added at any time. */
export const reading = { count: 0, error: "" };
/** @type {Job<void>} It goes on while the user looks at another view. */
export const marking = new Job(changed);

/** @type {Promise<void> | undefined} */
let opening;

/** Reads the stored class, and from then on follows what other tabs do to it. */
export function openClass() {
  return (opening ??= loadRows()
    .catch(() => [])
    .then((stored) => {
      tabs.onmessage = ({ data }) => apply(data);
      apply({ saved: stored });
    }));
}

/** @param {{ saved?: Row[], deleted?: Row[] }} change */
function apply({ saved = [], deleted = [] }) {
  for (const row of saved) rows.set(row.id, row);
  for (const { id } of deleted) rows.delete(id);
  changed();
}

/** @param {Row[]} saved */
async function save(saved) {
  apply({ saved });
  tabs.postMessage({ saved });
  try {
    await saveRows(saved);
  } catch {
    notify(
      "marks",
      "This browser won’t store the marks, so they will not survive a reload. Save them as CSV.",
    );
  }
}

export function clearClass() {
  const deleted = [...rows.values()];
  place.tabs.homework = "";
  marking.cancel();
  apply({ deleted });
  tabs.postMessage({ deleted });
  // A store that refuses this has refused to keep them, too.
  deleteRows(deleted).catch(() => {});
  offerUndo(`Cleared ${counted(deleted.length, "file")}.`, { run: () => void save(deleted) });
}

/** The programs on the shelf that have been set as homework, the latest first. */
export const homeworks = () => shelf.list("program").filter(({ task, puzzles }) => task || puzzles);

/** The one that is marked against: as chosen in this tab, or as the marks so far were made, or the latest. */
export function currentHomework() {
  const all = homeworks();
  if (place.tabs.homework) return all.find(({ id }) => id === place.tabs.homework);
  const used = [...rows.values()].find(({ mark }) => mark)?.mark?.homework;
  if (used === attributesOf()) return undefined;
  return all.find((one) => attributesOf(one) === used) ?? all[0];
}

/**
 * @param {import("../formats/program.js").Program} [homework]
 * @returns {string} What it asks of a submission, as JSON. A board's line is only that of the starter code.
 */
function attributesOf(homework) {
  const { puzzles, puzzle, box, entry, feed = "" } = homework ?? {};
  const all = { puzzles, puzzle, box, entry, feed: feed.startsWith("line:") ? "" : feed };
  return JSON.stringify(all, (_, value) => value || undefined);
}

/** The programs that have no mark, or one that was made with other puzzles. */
export function unmarked(homework = attributesOf(currentHomework())) {
  return [...rows.values()].filter((row) => "code" in row && row.mark?.homework !== homework);
}

/**
 * A widget that holds one submission. Each gets its own, so that none inherits anything of another's.
 * @param {Row & { code: string, language: string }} row
 * @param {string} homework
 */
export function stepperFor({ code, language }, homework) {
  // With a task, the widget runs a program as a student’s does.
  const attributes = {
    ...JSON.parse(homework),
    task: "Homework",
    mode: "code",
    storage: "none",
    language,
  };
  return /** @type {Stepper} */ (stepperElement({ attributes, captions: [], code }));
}

/** @type {(id: string, report: Report, homework: string) => Promise<void>} */
export async function record(id, report, homework) {
  const row = rows.get(id);
  if (row) await save([{ ...row, mark: markOf(report, homework) }]);
}

export function startMarking() {
  // A later change of the shelf or of the marks must not change the homework under way.
  place.tabs.homework = currentHomework()?.id ?? "none";
  const homework = attributesOf(currentHomework());
  marking.start(async (signal) => {
    await loadCodeMode();
    for (let row; !signal.aborted && (row = unmarked(homework)[0]) && "code" in row;) {
      const stepper = stepperFor(row, homework);
      const stop = () => stepper.stop();
      signal.addEventListener("abort", stop);
      const report = await stepper.run().finally(() => signal.removeEventListener("abort", stop));
      if (!signal.aborted) await record(row.id, report, homework);
    }
  });
}

export async function markAgain() {
  await save([...rows.values()].map((row) => ({ ...row, mark: undefined })));
  startMarking();
}

/**
 * A file that is there already stays as it is. Another of the same name is added beside it.
 * @param {Iterable<Source> | AsyncIterable<Source>} sources
 */
export async function addFiles(sources) {
  Object.assign(reading, { count: reading.count + 1, error: "" });
  changed();
  try {
    await openClass();
    const bytes = [...rows.values()].reduce(
      (sum, row) => sum + ("code" in row ? row.code.length : 0),
      0,
    );
    const submissions = await readSubmissions(sources, { files: rows.size, bytes });
    const paths = new Set([...rows.values()].map(({ path }) => path));
    /** @type {Map<string, Row>} */
    const added = new Map();
    for (const submission of submissions) {
      const id = `${checksum(JSON.stringify(submission))} ${submission.path}`;
      if (rows.has(id) || added.has(id)) continue;
      let { path } = submission;
      for (let number = 2; paths.has(path); number++) path = `${submission.path} (${number})`;
      paths.add(path);
      added.set(id, { ...submission, id, path });
    }
    if (!submissions.length) reading.error = "There are no files in that.";
    await save([...added.values()]);
    if (!marking.running && unmarked().length) startMarking();
  } catch (error) {
    reading.error = `Nothing was added. ${messageOf(error)}`;
  }
  reading.count--;
  changed();
}
