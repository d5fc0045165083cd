// Puts what the judge has seen into sentences. Every fact in them is the judge's.
import { recordingLimit } from "../../engine/recording.js";
import { nameMissedIn } from "../../runner/blame.js";
import { Trouble } from "../../runner/line.js";
import { LIMITS } from "../../runner/protocol.js";
import { lineOfPuzzle, symbol, untoned } from "../../wording/words.js";
import { SMARTEST } from "./forecast.js";

/**
 * @import { Conflict } from "../../engine.js"
 * @import { Judged, Seen } from "../../engine/recording.js"
 * @import { Report } from "../../runner/report.js"
 * @import { Take } from "../../runner/take.js"
 * @import { Key, Words } from "../../wording/words.js"
 * @import { Assessment } from "./code-session.js"
 *
 * @typedef {object} Told A finding in words, at one step of one run.
 * @property {string} kind
 * @property {"fault" | "note"} severity
 * @property {string} sentence With the wording table's markup.
 * @property {string} [quote] What the program or its language said. It is never markup.
 * @property {number} run
 * @property {number} position
 * @property {number | null} line
 * @property {Seen} [seen]
 */

/**
 * "row 2 and the box have a 7"
 * @param {Words} words
 * @param {number} digit
 * @param {Conflict[]} conflicts
 */
export function blockedBy(words, digit, conflicts) {
  const units = words.list(conflicts.map(({ unit, row, col }) => words.say(unit, { row, col })));
  const values = { units, count: conflicts.length, digit: symbol(digit) };
  return words.say([8, 10, 14, 15].includes(digit) ? "own.blocked.an" : "own.blocked", values);
}

/**
 * @param {Assessment} assessment
 * @param {Words} words
 * @returns {Told[]}
 */
export function tell(assessment, words) {
  const { result, trouble, request } = assessment;
  const first = /** @type {Take} */ (result.takes.get(0));
  if (trouble) return [tellTrouble(trouble, assessment, words)];
  const isAboutPuzzle = (/** @type {Judged} */ { kind }) => kind === "puzzle";
  const judged = request.reads === "answer" ? result.judged.filter(isAboutPuzzle) : result.judged;
  const told = judged.map((one) => tellJudged(one, assessment, words));
  if (request.reads === "answer") told.unshift(...tellAnswer(first, words));
  /** @type {(kind: string, sentence: string) => void} */
  const noteAtEnd = (kind, sentence) =>
    void told.push({
      kind,
      severity: "note",
      sentence,
      run: 0,
      position: first.length,
      line: null,
    });
  if (result.judgeQuirk) noteAtEnd("judge", words.say(`own.judge.${result.judgeQuirk}`));
  if (first.ending.isCut) {
    const key = request.reads === "program" ? "own.limit" : "own.limit.log";
    noteAtEnd("limit", words.say(key, { limit: recordingLimit(), total: first.total }));
  }
  return told;
}

/**
 * @param {Error & { line?: number }} trouble
 * @param {Assessment} assessment
 * @param {Words} words
 * @returns {Told}
 */
function tellTrouble(trouble, { request }, words) {
  const note = { kind: "error", severity: /** @type {const} */ ("note"), run: 0, position: 0 };
  const key =
    trouble instanceof Trouble
      ? /** @type {const} */ (`own.trouble.${trouble.reason}`)
      : "own.trouble.text";
  return {
    ...note,
    sentence: words.say(key, { language: request.language }),
    quote: trouble.message,
    // WebKit gives every error a line, of our own script.
    line: ("code" in trouble && trouble.line) || null,
  };
}

/**
 * @param {Assessment["result"]["judged"][number]} judged
 * @param {Assessment} assessment
 * @param {Words} words
 * @returns {Told}
 */
function tellJudged({ kind, severity, seen, run, position, doubt }, assessment, words) {
  const take = /** @type {Take} */ (assessment.result.takes.get(run));
  const told = { kind, severity, seen, run, position };
  if (seen.what === "error" && take.failure) {
    const { cause, text, line } = take.failure;
    const mayBeOurs = cause === "thrown" && (doubt || take.ending.stop === "refused");
    const name = nameMissedIn(text) ?? "";
    const excuse = name ? "undefined" : take.isAfterPrompt ? "prompt" : "unsure";
    const sentence = words.say(`own.error.${mayBeOurs ? excuse : cause}`, {
      name,
      limit: LIMITS.outputChars,
    });
    return { ...told, sentence, quote: cause === "python2" ? "" : text, line };
  }
  // These show at a return, or where the program was stopped, and not at a change.
  const isAtEnd = seen.what === "stopsEarly" || (seen.what === "endless" && !seen.period);
  const line =
    kind === "puzzle" ? null : ((isAtEnd ? take.lastLine : null) ?? take.lineAt(position || 1));
  const sentence = sentenceOf(seen, take, assessment, words);
  return {
    ...told,
    line,
    sentence: doubt ? `${sentence} ${words.say(`own.${doubt}`)}` : sentence,
  };
}

/**
 * @param {Seen} seen
 * @param {Take} take
 * @param {Assessment} assessment
 * @param {Words} words
 */
function sentenceOf(seen, take, assessment, words) {
  /** @type {Words["say"]} */
  const say = (key, more) =>
    words.say(key, {
      ...("cell" in seen && { cell: words.cell(seen.cell) }),
      ...("digit" in seen && { digit: symbol(seen.digit) }),
      ...("empty" in seen && { count: seen.empty }),
      ...more,
    });
  switch (seen.what) {
    case "badCheck": {
      const [{ unit }] = seen.conflicts;
      const blockers = words.list([...new Set(seen.conflicts.map((one) => words.cell(one)))]);
      const blocked = blockedBy(words, seen.digit, seen.conflicts);
      return say("own.seen.badCheck", { blocked, blockers, unit: words.say(`own.unit.${unit}`) });
    }
    case "noDigit":
      return say("own.seen.noDigit", { number: seen.number, size: take.puzzle.size });
    case "noRetry":
      return say("own.seen.noRetry", { right: symbol(seen.right) });
    case "noStop":
      return say(seen.printed ? "own.seen.noStop.printed" : "own.seen.noStop");
    case "neverGuesses": {
      const key =
        seen.digits.length === 1 ? "own.seen.neverGuesses.forced" : "own.seen.neverGuesses";
      return say(key, { digits: words.digits(seen.digits) });
    }
    case "endless":
      return seen.period
        ? say("own.seen.endless.loop", { count: seen.period })
        : say("own.seen.endless", { seconds: secondsOf(take) });
    case "slow":
      return slowSentence(seen, take, assessment, words);
    case "givensClash":
      return say("own.seen.givensClash", clashValues(seen.clash, words));
    case "unsolved":
      return say(
        assessment.request.reads === "log" ? "own.seen.unsolved.log" : "own.seen.unsolved",
      );
    case "noBoard":
      return say(assessment.request.reads === "log" ? "own.seen.noBoard.log" : "own.seen.noBoard");
    default:
      return say(/** @type {Key} */ (`own.seen.${seen.what}`));
  }
}

/**
 * @param {Extract<Seen, { what: "givensClash" }>["clash"]} clash
 * @param {Words} words
 */
const clashValues = ({ digit, unit, first, second }, words) => ({
  first: words.cell(first),
  second: words.cell(second),
  digit: symbol(digit),
  unit: words.say(`own.unit.${unit}`),
});

/** @param {Take} take */
const secondsOf = ({ ms }) => Number((ms / 1000).toPrecision(2));

/**
 * @param {Extract<Seen, { what: "slow" }>} seen
 * @param {Take} take
 * @param {Assessment} assessment
 * @param {Words} words
 */
function slowSentence({ follows, placements, passed }, take, { forecast, request }, words) {
  const nameOf = (/** @type {string} */ strategy) => words.say(/** @type {Key} */ (strategy));
  const sentences = [
    request.reads === "program" &&
      words.say("own.seen.slow", { seconds: secondsOf(take), count: take.total }),
    passed && words.say("own.seen.slow.passed"),
  ];
  const { own, smart } = forecast ?? {};
  if (follows && own) {
    // Past the recording's limit, the changes are taken to go on in the same proportions.
    const perMs = (placements * (take.total / take.length)) / take.ms;
    const seconds = Number((own.placements / perMs / 1000).toPrecision(2));
    const values = { strategy: nameOf(follows), placements: own.placements, seconds };
    sentences.push(
      words.say(own.isWhole ? "own.seen.slow.needs" : "own.seen.slow.needsMore", values),
    );
  }
  if (smart?.isWhole && follows !== SMARTEST)
    sentences.push(
      words.say("own.seen.slow.smart", { strategy: nameOf(SMARTEST), count: smart.placements }),
    );
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {Take} take
 * @param {Words} words
 * @returns {Told[]}
 */
function tellAnswer(take, words) {
  const position = take.length;
  const { changed, repeats, blanks } = take.recording.at(position).marks;
  const at = {
    severity: /** @type {const} */ ("fault"),
    run: 0,
    position,
    line: take.lineAt(position),
  };
  /** @type {(kind: string, key: Key, count: number, more: () => Record<string, string>) => Told[]} */
  const ifAny = (kind, key, count, more) =>
    count ? [{ ...at, kind, sentence: words.say(key, { count, ...more() }) }] : [];
  return [
    ...ifAny("given-changed", "own.answer.changed", changed.length, () => ({
      cell: words.cell(changed[0]),
    })),
    ...ifAny("bad-check", "own.answer.repeats", repeats.length, () =>
      clashValues(repeats[0], words),
    ),
    ...ifAny("stops-early", "own.answer.blanks", blanks.length, () => ({
      cell: words.cell(blanks[0]),
    })),
  ];
}

/**
 * One of each kind: where the same thing is seen in two runs, the first has the smaller puzzle.
 * @param {Told[]} told
 */
export const distinct = (told) =>
  told.filter(({ kind }, at) => told.findIndex((one) => one.kind === kind) === at);

/**
 * @param {Assessment} assessment
 * @param {Words} words
 * @returns {Report}
 */
export function reportOf(assessment, words) {
  const { outcome, takes, setup } = assessment.result;
  const puzzleOf = (/** @type {number} */ run) =>
    lineOfPuzzle(/** @type {Take} */ (takes.get(run)).puzzle);
  const first = /** @type {Take} */ (takes.get(0));
  const findings = distinct(tell(assessment, words)).map(
    ({ kind, severity, sentence, quote, line, run, position }) => ({
      kind,
      severity,
      message: `${untoned(sentence)} ${quote ?? ""}`.trim(),
      line,
      puzzle: puzzleOf(run),
      position,
    }),
  );
  return {
    outcome: assessment.request.reads === "answer" && outcome === "no-board" ? "wrong" : outcome,
    length: first.length,
    findings,
    puzzle: puzzleOf(0),
    output: first.ending.output,
    entry: setup?.entry.id ?? null,
    feed: setup?.feed?.id ?? null,
  };
}
