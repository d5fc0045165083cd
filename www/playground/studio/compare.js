// A program's recorded changes beside a figure's search: their boards must agree at every lock.
import { lineRange, pairsIn } from "../../listings/author.js";
import { SLICE_MS, breathe } from "../../scheduler.js";
import { symbol } from "../../wording/words.js";
import { count, counted } from "../ui/numbers.jsx";

/**
 * @import { Change, Report } from "../../runner/report.js"
 * @import { Track } from "../../headless.js"
 */

/** @param {Track} track It stands at each lock in turn. */
function* locksOf(track) {
  for (
    let position = 1;
    track.seek(position, Infinity) && track.position === position;
    position++
  ) {
    if (track.event?.kind === "lock") yield track.event;
  }
}

/**
 * @param {Report} report
 * @param {Track} track At its start.
 * @param {Record<string, string>} attributes The figure's.
 * @param {AbortSignal} signal
 * @returns {Promise<string>} What was seen.
 */
export async function compare(report, track, attributes, signal) {
  const { changes = [], length, outcome, puzzle } = report;
  const size = Math.sqrt(puzzle.length);
  const origin = attributes.origin === "1" ? 1 : 0;
  /** The program's. */
  const board = track.board.slice();
  let [next, matched, restedAt] = [0, 0, performance.now()];

  /** @param {Omit<Change, "line">} change */
  const place = ({ row, col, digit }) => `${symbol(digit)} at (${row + origin},${col + origin})`;
  const erase = () => {
    for (; changes[next]?.digit === 0; next++)
      board[changes[next].row * size + changes[next].col] = 0;
  };
  /** @param {number} [except] The cell that is about to be written. */
  const difference = (except) => {
    const shown = track.board;
    const at = board.findIndex((digit, index) => index !== except && digit !== shown[index]);
    if (at < 0) return "";
    const one = place({
      row: Math.floor(at / size),
      col: at % size,
      digit: board[at] || shown[at],
    });
    const how = board[at]
      ? `has erased ${one}, and your code leaves it`
      : `still has ${one}, and your code has erased it`;
    return `at step ${count(track.position)} the figure ${how}`;
  };

  for (const lock of locksOf(track)) {
    const index = lock.row * size + lock.col;
    erase();
    if (next === changes.length && (length > next || outcome === "timeout"))
      return `True as far as it was run: its first ${count(matched)} digits are the figure’s, in order.`;
    const differs = difference(index);
    if (differs) return `Not true of it: ${differs}.`;
    // With no undo, the figure may write what is there already, which a recording can't see.
    if (board[index] === lock.digit) continue;
    const own = changes[next++];
    if (!own)
      return `Not true of it: your code ends before step ${count(track.position)}, where the figure writes ${place(lock)}.`;
    if (place(own) !== place(lock))
      return `Not true of it: at step ${count(track.position)} the figure writes ${place(lock)}, and your code writes ${place(own)}, in line ${own.line}.`;
    board[index] = lock.digit;
    matched++;
    if (performance.now() - restedAt > SLICE_MS)
      restedAt = await breathe(signal).then(() => performance.now());
  }
  erase();
  if (changes[next])
    return `Not true of it: where the figure ends, your code goes on to write ${place(changes[next])}.`;

  const marks = Object.fromEntries(pairsIn(attributes.lines ?? ""));
  const erasures = changes.length - matched;
  // The last copy keeps its digits too, and no later board shows that it was dropped.
  if (!erasures && !marks["by-value"] && difference())
    return `Not true of it, unless it works on copies of the board: ${difference()}.`;
  const [first, last] = lineRange(marks.lock ?? "", Infinity) ?? [0, Infinity];
  const stray = changes.find(({ digit, line }) => digit && line && (line < first || line > last));
  const { backtracks } = track.stats;
  return [
    `True of it: your code writes the same ${counted(matched, "digit")}, in the same order.`,
    erasures !== backtracks &&
      !marks["by-value"] &&
      `It erases ${counted(erasures, "time")}, where the figure shows ${count(backtracks)}.`,
    stray && `But it writes in line ${stray.line}, and the figure highlights line ${marks.lock}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
