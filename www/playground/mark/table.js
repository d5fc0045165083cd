// The checker's reports as a class's table: its rows, its groups and its CSV. Nothing is judged here.

/**
 * @import { Finding, Report } from "../../runner/report.js"
 * @import { Submission } from "./submissions.js"
 *
 * @typedef {Pick<Report, "passed" | "checked" | "trials" | "puzzles" | "placements"> & Details} Mark
 * @typedef {object} Details
 * @property {string} homework The attributes under which it was run, as JSON.
 * @property {Finding} [finding] Why it did not pass.
 * @property {boolean} runsElsewhere Whether it waits to be run on the teacher's computer.
 *
 * @typedef {Submission & { id: string, mark?: Mark }} Row
 * @typedef {{ key: string, title: string, rows: Row[] }} Group
 */

/** @type {Record<string, string | undefined>} By the kind of finding. */
const MISTAKES = {
  "bad-check": "The check of a digit is wrong",
  "given-changed": "Changes a given",
  "digit-skipped": "Skips a digit that fits",
  "no-undo": "Doesn’t undo a guess",
  "no-retry": "Never tries a second digit",
  "no-stop": "Searches on from the solution",
  "never-guesses": "Never guesses",
  "stops-early": "Reports success too early",
  "false-success": "Reports success where there is no solution",
  "result-lost": "Loses its solution",
  error: "Stops with an error",
  endless: "Never ends",
  slow: "Too slow",
  "no-board": "Writes no digit",
  judge: "Would fail an online judge",
};
/** These come after the mistakes, in this order. */
const OTHER_GROUPS = {
  unsure: "Not passed, with no fault shown: look yourself",
  passed: "Passed",
  waiting: "Not marked yet",
  notRun: "Not run",
};
const ELSEWHERE = "It runs only on your own computer. Open it for the file to run.";
const byPath = new Intl.Collator(undefined, { numeric: true });

/**
 * @param {Report} report
 * @param {string} homework
 * @returns {Mark}
 */
export function markOf(
  { passed, checked, trials, puzzles, placements, findings, download },
  homework,
) {
  // A note on the program's own puzzle comes first in a report, and is seldom why it failed.
  const first =
    findings.find(({ severity }) => severity === "fault") ??
    findings.find(({ kind }) => kind !== "puzzle") ??
    findings[0];
  const finding = passed ? undefined : first;
  return {
    passed,
    checked,
    trials,
    puzzles,
    placements,
    finding,
    homework,
    runsElsewhere: Boolean(download),
  };
}

/**
 * A program that could not be run here, say for want of a package, must not read as a fail.
 * @param {Row} row
 */
export const verdictOn = ({ mark }) => (mark?.checked ? mark : undefined);

/** @param {Row} row */
function groupKeyOf(row) {
  const { mark } = row;
  if ("reason" in row || mark !== verdictOn(row)) return "notRun";
  if (!mark) return "waiting";
  if (mark.passed) return "passed";
  const { kind = "", severity } = mark.finding ?? {};
  return MISTAKES[kind] && (severity === "fault" || kind === "slow" || kind === "error")
    ? kind
    : "unsure";
}

/** @param {Row} row What its table cell says. */
export const remarkOn = (row) =>
  "reason" in row
    ? row.reason
    : row.mark?.runsElsewhere
      ? ELSEWHERE
      : (row.mark?.finding?.message ?? "");

/**
 * The commonest mistake comes first.
 * @param {Row[]} rows
 * @returns {Group[]}
 */
export function groupsOf(rows) {
  const sorted = rows.toSorted((one, other) => byPath.compare(one.path, other.path));
  const keys = sorted.map(groupKeyOf);
  /** @param {Record<string, string | undefined>} titles */
  const groups = (titles) =>
    Object.entries(titles)
      .map(([key, title = ""]) => ({
        key,
        title,
        rows: sorted.filter((_, at) => keys[at] === key),
      }))
      .filter(({ rows }) => rows.length);
  const mistakes = groups(MISTAKES).sort((one, other) => other.rows.length - one.rows.length);
  return [...mistakes, ...groups(OTHER_GROUPS)];
}

/**
 * The one folder or zip that all the files came in, with its slash. A lone student's folder is their name, and stays.
 * @param {Row[]} rows
 */
export function sharedFolderOf(rows) {
  const [folder = ""] = /^[^/]*\//.exec(rows[0]?.path) ?? [];
  return rows.length > 1 && rows.every(({ path }) => path.startsWith(folder)) ? folder : "";
}

/** A spreadsheet would take these for a formula, a number, a date or a truth value. */
const NOT_TEXT = /^\s*[=+\-@]|^[\t\r]|^[\d\s.,:/%$e()-]+$|^(true|false)$/i;

/** @param {string | number | null | undefined} value */
function cellOf(value) {
  if (typeof value !== "string" || !value) return value ?? "";
  return `"${(NOT_TEXT.test(value) ? `'${value}` : value).replaceAll('"', '""')}"`;
}

/**
 * In the order of the files' names, as a register is.
 * @param {Row[]} rows
 */
export function csvOf(rows) {
  const records = groupsOf(rows).flatMap(({ title, rows }) =>
    rows.map((row) => {
      const mark = verdictOn(row);
      return {
        file: row.path,
        passed: mark && (mark.passed ? "yes" : "no"),
        puzzles_solved: mark?.trials.solved,
        puzzles_tried: mark?.trials.count,
        yours_passed: mark?.puzzles.filter(({ passed }) => passed).length,
        yours_set: mark?.puzzles.length,
        group: title,
        finding: remarkOn(row),
        line: mark?.finding?.line,
        placements: mark?.placements,
      };
    }),
  );
  records.sort((one, other) => byPath.compare(one.file, other.file));
  const lines = records.map((record) => Object.values(record).map(cellOf).join(","));
  // Without the byte order mark, Excel reads any name that isn't ASCII wrongly.
  return `\uFEFF${[Object.keys(records[0] ?? {}).join(","), ...lines].join("\r\n")}\r\n`;
}
