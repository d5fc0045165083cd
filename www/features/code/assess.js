// Runs one text and judges it. CodeSession decides when, and keeps what comes of it.
import { parseOne } from "../../engine/puzzles.js";
import { PUZZLES } from "../../lessons/puzzles.js";
import { firstToShow, readAssigned } from "../../runner/assigned.js";
import { Trouble } from "../../runner/connection.js";
import { emptyResult, examine, examineText } from "../../runner/examine.js";
import { acceptResults, offlineFile } from "../../runner/offline.js";
import { Program } from "../../runner/program.js";
import { forecastFor } from "./forecast.js";
import { Help } from "./help.js";
import { workplaceFor } from "./workplace.js";

/**
 * @import { Puzzle } from "../../engine.js"
 * @import { Result, RunOptions } from "../../runner/examine.js"
 * @import { Forecast } from "./forecast.js"
 * @import { RunRequest } from "./settings.js"
 *
 * @typedef {object} Assessment
 * @property {RunRequest} request What was run.
 * @property {Result} result
 * @property {{ code: string, language: string }} [pasted] What the reader had, if it was tidied or taken for another language.
 * @property {Puzzle[]} [assigned] The teacher's puzzles.
 * @property {Program} [program]
 * @property {Help} [help]
 * @property {string} [offlineText] The file that runs it on the reader's own computer, until its results are in.
 * @property {Forecast} [forecast]
 * @property {Error} [trouble] Why it could not be run.
 *
 * @typedef {"loading" | "starting" | "reading" | "running" | "probing"} Phase
 *
 * @typedef {object} Caller
 * @property {object} owner Stands for the widget.
 * @property {() => AbortSignal} signal Stops what is under way now: this run, or later the work that follows from it.
 * @property {(phase: Phase, amount?: number, total?: number) => void} onProgress
 * @property {() => void} onHelp The search for a fix has news.
 */

/**
 * Whatever goes wrong becomes the assessment's `trouble`.
 * @param {RunRequest} request
 * @param {{ seconds: number, results?: string | Blob }} given
 * @param {Caller} caller
 * @param {AbortSignal} signal
 * @returns {Promise<Assessment>}
 */
export async function assess(request, given, caller, signal) {
  let puzzle = parseOne(PUZZLES.classic);
  try {
    const { assigned, chosen } = puzzlesOf(request);
    puzzle = chosen ?? puzzle;
    if (!request.code.trim()) throw new Trouble("empty");
    const options = { ...request, ...given, puzzle, assigned, isChosen: Boolean(chosen) };
    const assessment =
      request.reads === "program"
        ? await assessProgram(request, options, caller, signal)
        : { request, result: examineText(request.code, request.reads, chosen) };
    return { ...assessment, assigned, forecast: await forecastFor(assessment.result, signal) };
  } catch (error) {
    const result = emptyResult(puzzle, signal.aborted ? "timeout" : "error");
    const trouble = signal.aborted ? new Trouble("stopped") : /** @type {Error} */ (error);
    return { request, trouble, result };
  }
}

/** @param {RunRequest} request */
function puzzlesOf({ puzzle, puzzles, box, reads }) {
  let assigned;
  try {
    assigned = readAssigned(reads === "program" ? puzzles : "", box);
  } catch (error) {
    throw new Trouble("puzzles", /** @type {Error} */ (error).message);
  }
  const chosen = puzzle ? parseOne(puzzle) : firstToShow(assigned);
  return { assigned, chosen: chosen ? { ...chosen, box: box ?? chosen.box } : null };
}

/**
 * @param {RunRequest} request
 * @param {RunOptions & { results?: string | Blob }} options
 * @param {Caller} caller
 * @param {AbortSignal} signal
 * @returns {Promise<Assessment>}
 */
async function assessProgram(request, options, caller, signal) {
  const { onProgress } = caller;
  const workplace = workplaceFor(request.language, request, {
    ...caller,
    onDownload: (bytes, total) => onProgress(bytes < total ? "loading" : "starting", bytes, total),
  });
  const {
    adapter: { offline },
    connection,
  } = workplace;
  const program = new Program(request.code, workplace);
  const trouble = offline && (await acceptResults(offline, program.source, options.results));
  // Results are of the puzzle and the choices that were there when the file was made.
  const offlineText =
    offline && (await connection.inTurn(() => offlineFile(program, options, signal), signal));
  if (trouble)
    return { request, program, offlineText, trouble, result: emptyResult(options.puzzle, "error") };
  const result = await connection.inTurn(
    () => examine(program, options, signal, onProgress),
    signal,
  );
  const help = new Help({ program, result, options }, caller.onHelp);
  const isMissing = result.runs.get(0)?.failure?.cause === "notRun";
  return { request, result, program, help, ...(isMissing && { offlineText }) };
}
