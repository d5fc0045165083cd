// One widget's own code: its text, the run under way, and what the last one showed.
import { refusal } from "../../engine/arguments.js";
import { parseOne } from "../../engine/puzzles.js";
import { PUZZLES } from "../../lessons/puzzles.js";
import { examine, examineText } from "../../runner/examine.js";
import { Trouble } from "../../runner/line.js";
import { Program } from "../../runner/program.js";
import { Take } from "../../runner/take.js";
import { reportOf } from "./findings.js";
import { forecastFor } from "./forecast.js";
import { workplaceFor } from "./workplace.js";

/**
 * @import { SudokuStepper } from "../../element/element.js"
 * @import { Source } from "../../element/model.js"
 * @import { Result } from "../../runner/examine.js"
 * @import { Report } from "../../runner/report.js"
 * @import { Forecast } from "./forecast.js"
 * @import { Terms } from "./terms.js"
 *
 * @typedef {object} Verdict
 * @property {Terms} terms Those that it was run on.
 * @property {Result} result
 * @property {Program} [program]
 * @property {Forecast} [forecast]
 * @property {Error} [trouble] Why it could not be run.
 *
 * @typedef {{ phase: "loading" | "starting" | "reading" | "running" | "probing", amount: number }} Progress
 */

export const USUAL_SECONDS = 10;
const MOST_SECONDS = 600;

let lastSerial = 0;

export class Desk {
  /** @type {Progress | null} */
  progress = null;
  /** @type {import("./draft.js").Draft | undefined} Like the terms, it is kept up to date by the mode. */
  draft;
  /** @type {Verdict | null} */
  #verdict = null;
  /** Which of the verdict's runs is on show. */
  #run = 0;
  /** Differs for each run that is put on show. */
  serial = 0;
  #sentTo = -1;
  #notedAt = 0;
  #stop = new AbortController();
  /** @type {Promise<unknown>} */
  #running = Promise.resolve();

  /**
   * @param {Source} source
   * @param {Terms} terms Both are kept up to date by the mode.
   */
  constructor(source, terms) {
    this.source = source;
    this.terms = terms;
  }

  get code() {
    return this.terms.code;
  }

  get #host() {
    return /** @type {SudokuStepper} */ (this.source.host);
  }

  /** The last run's, while it is still about this puzzle and this kind of text. */
  get verdict() {
    const then = this.#verdict?.terms;
    const { puzzle, box, reads, language } = this.terms;
    const holds = then?.puzzle === puzzle && then.box === box && then.reads === reads;
    return holds && (reads !== "program" || then.language === language) ? this.#verdict : null;
  }

  /** Whether the text has changed since then, so that its lines may have moved. */
  get isEdited() {
    return this.verdict?.terms.code !== this.code;
  }

  get shownRun() {
    return this.#run;
  }

  get take() {
    return this.verdict?.result.takes.get(this.#run) ?? null;
  }

  /**
   * @param {string} code As the reader has typed it.
   * @param {import("./editor.js").Edit} edit
   */
  edit(code, { isReplaced, lineAfter }) {
    const host = this.#host;
    if (isReplaced) for (const name of ["entry", "feed"]) host.removeAttribute(name);
    // A board that was chosen by its line is still that board when lines above it come or go.
    const [, line] = /^line:(\d+)$/.exec(host.getAttribute("feed") ?? "") ?? [];
    const moved = line && lineAfter(Number(line));
    if (moved) host.setAttribute("feed", `line:${moved}`);
    else if (line) host.removeAttribute("feed");
    host.code = code;
    this.draft?.save(code);
    this.#tell("sudoku-edit", { code });
  }

  /** Goes back to the starter code, or from there to the reader's own. */
  swapDraft() {
    this.draft?.setAside(!this.draft.isSetAside);
    this.#tell("sudoku-edit", { code: this.#host.code });
  }

  /**
   * @param {"entry" | "feed" | "detail" | "language"} name
   * @param {string} value
   */
  choose(name, value) {
    if (name === "entry") this.#host.removeAttribute("feed");
    if (value) this.#host.setAttribute(name, value);
    else this.#host.removeAttribute(name);
    this.draft?.save();
    if (name === "entry" || name === "feed") this.start();
  }

  /**
   * @param {number} run
   * @param {number} position
   */
  async show(run, position) {
    if (run !== this.#run) [this.#run, this.serial] = [run, ++lastSerial];
    this.#sentTo = position;
    this.source.changed?.();
    this.#host.pause();
    await this.#host.seek(position);
  }

  /**
   * For a finding's button, which may be a screen away from the board.
   * @param {number} run
   * @param {number} position
   */
  async point(run, position) {
    await this.show(run, position);
    for (const selector of [".caption", ".board"])
      this.#host.shadowRoot?.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Whether a finding's button led here, so that the step is to be shown as that finding.
   * @param {number} position
   */
  wasSentTo(position) {
    return this.#sentTo === position;
  }

  /** For a button. An attribute that is wrong is on show already. */
  start() {
    this.#host.run().catch((error) => error.code || Promise.reject(error));
  }

  stop() {
    this.#stop.abort();
  }

  /**
   * @param {{ seconds?: number, changes?: number }} [options]
   * @returns {Promise<Report>}
   */
  run({ seconds = USUAL_SECONDS, changes = 0 } = {}) {
    if (!(seconds > 0 && seconds <= MOST_SECONDS))
      throw refusal("seconds", `a number from 0 to ${MOST_SECONDS}`, seconds);
    this.stop();
    const { signal } = (this.#stop = new AbortController());
    const { terms } = this;
    const report = this.#running.then(() => this.#judge(terms, { seconds, changes }, signal));
    this.#running = report.catch(() => {});
    return report;
  }

  /**
   * @param {Terms} terms
   * @param {{ seconds: number, changes: number }} options
   * @param {AbortSignal} signal
   */
  async #judge(terms, { seconds, changes }, signal) {
    const chosen = terms.puzzle ? parseOne(terms.puzzle) : null;
    const puzzle = chosen ? { ...chosen, box: terms.box ?? chosen.box } : parseOne(PUZZLES.classic);
    this.#note("starting");
    /** @type {Verdict} */
    let verdict;
    try {
      if (!terms.code.trim()) throw new Trouble("empty");
      verdict =
        terms.reads === "program"
          ? await this.#runProgram(
              terms,
              { ...terms, puzzle, isChosen: Boolean(chosen), seconds },
              signal,
            )
          : { terms, result: examineText(terms.code, terms.reads, chosen && puzzle) };
    } catch (error) {
      const takes = new Map([[0, Take.of(puzzle)]]);
      const outcome = signal.aborted ? "timeout" : "error";
      const trouble = signal.aborted ? new Trouble("stopped") : /** @type {Error} */ (error);
      verdict = { terms, trouble, result: { outcome, judged: [], takes, tried: 0, solved: 0 } };
    }

    const before = this.#verdict;
    [this.#verdict, this.progress, this.#run, this.serial] = [verdict, null, 0, ++lastSerial];
    this.#sentTo = -1;
    this.source.changed?.();
    const report = reportOf(verdict, this.source.words);
    if (changes) report.changes = verdict.result.takes.get(0)?.changes(changes);
    if (this.#host.isConnected) await this.#host.ready;
    if (terms.reads === "answer" && this.verdict) await this.show(0, report.length);
    before?.result.takes.forEach((take) => take.free());
    this.#tell("sudoku-report", report);
    return report;
  }

  /**
   * @param {Terms} terms
   * @param {import("../../runner/examine.js").Wish} wish
   * @param {AbortSignal} signal
   * @returns {Promise<Verdict>}
   */
  async #runProgram(terms, wish, signal) {
    const workplace = workplaceFor(terms.language, terms, {
      signal: () => this.#stop.signal,
      onDownload: (share) => this.#note(share < 1 ? "loading" : "starting", share),
    });
    const program = new Program(terms.code, workplace);
    const result = await workplace.line.inTurn(() =>
      examine(program, wish, signal, (phase, take) => this.#note(phase, take?.total)),
    );
    // A stop is not meant for the lines that are traced later.
    if (this.#stop.signal === signal) this.#stop = new AbortController();
    return { terms, result, program, forecast: await forecastFor(result, signal) };
  }

  /**
   * @param {Progress["phase"]} phase
   * @param {number} [amount]
   */
  #note(phase, amount = 0) {
    const isNews = phase !== this.progress?.phase || performance.now() - this.#notedAt > 100;
    this.progress = { phase, amount };
    if (!isNews) return;
    this.#notedAt = performance.now();
    this.source.changed?.();
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #tell(type, detail) {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
