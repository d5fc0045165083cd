// The lines that run between two events. Every listing has one structure, which its marks describe.
import { isInferred } from "../../tracks/depth.js";

/**
 * @import { Call, Conflict, StepEvent } from "../../engine.js"
 * @import { Values } from "../../tracks/track.js"
 *
 * @typedef {object} Line
 * @property {string} mark
 * @property {keyof typeof import("./words.js").SAYINGS} saying
 * @property {number} depth Of the call that runs it.
 * @property {Values} values
 * @property {Conflict["unit"]} [unit] What the check looks along.
 * @property {Conflict} [conflict] What it finds there.
 *
 * @typedef {object} Setting
 * @property {Call[]} stack At the first event.
 * @property {string | null | undefined} bug
 * @property {boolean} clashes Whether a digit is checked when it is tried.
 * @property {string} entry The mark of the recursive function's first line.
 * @property {Conflict["unit"][]} units Those that the check is seen to look along, in its order.
 */

/**
 * @param {StepEvent | null} event Null at the start.
 * @param {StepEvent | null} next Null at the end.
 * @param {Setting} setting
 * @returns {Line[]}
 */
export function linesBetween(event, next, setting) {
  if (!event || event.kind === "lock" || event.kind === "strike")
    return descending(event, next, setting);
  const { kind, depth } = event;
  if (kind === "exhausted") return [];
  if (kind === "wipeout")
    return depth ? [waiting("infer", "refuted", setting.stack, depth - 1)] : [];
  const leaves = kind === "deadend" || kind === "solved" || (kind === "backtrack" && event.reason);
  const lines = leaves
    ? returning(event, next, setting)
    : kind === "try"
      ? checking(event, next, setting)
      : [];
  if (next?.kind !== "deadend") return lines;
  return [...lines, line("try", "spent", next.depth, { row: next.row, col: next.col })];
}

/** @type {(mark: string, saying: Line["saying"], depth: number, values?: Values) => Line} */
const line = (mark, saying, depth, values = {}) => ({ mark, saying, depth, values });

/** @type {(mark: string, saying: Line["saying"], stack: Call[], depth: number) => Line} */
function waiting(mark, saying, stack, depth) {
  const { row, col, digit, reason } = stack[depth];
  return line(reason ? `${mark}-forced` : mark, saying, depth, { row, col, digit });
}

/**
 * From the start or a lock, through what is inferred from it, into the next call.
 * @param {StepEvent | null} event
 * @param {StepEvent | null} next
 * @param {Setting} setting
 */
function descending(event, next, { stack, entry }) {
  if (!next) return [];
  const isLock = event?.kind === "lock";
  const depth = (event?.depth ?? 0) + Number(isLock);
  const lines = isLock
    ? [waiting("assign", "assign", stack, depth - 1), waiting("infer", "infer", stack, depth - 1)]
    : [];
  if (!event) lines.push(line("domains", "domains", 0));
  if (next.kind === "exhausted") return lines;
  if (!event) lines.push(line("infer-all", "inferAll", 0));
  if (isInferred(next)) return lines;
  lines.push(depth ? waiting("recurse", "call", stack, depth - 1) : line("begin", "begin", 0));
  // The start of the run is already at the first line of `solve`.
  if (depth || entry !== "call") lines.push(line(entry, "enter", depth));
  return [...lines, ...entering(next, depth)];
}

/**
 * @param {StepEvent} first The first event of the call.
 * @param {number} depth
 */
function entering(first, depth) {
  const isFull = !("row" in first);
  const test = [line("look", "look", depth), line("full", isFull ? "full" : "notFull", depth)];
  if (!("row" in first)) return test;
  const isForced = first.kind === "lock";
  return [
    ...test,
    line("single", isForced ? "single" : "noSingle", depth),
    line(isForced ? "choose-forced" : "choose", "choose", depth, {
      row: first.row,
      col: first.col,
    }),
  ];
}

/**
 * @param {Extract<StepEvent, { kind: "try" }>} event
 * @param {StepEvent | null} next
 * @param {Setting} setting
 */
function checking({ row, col, digit, depth }, next, { clashes, units }) {
  if (!clashes) return [];
  const lines = [];
  for (const unit of units) {
    const conflict =
      next?.kind === "clash" ? next.conflicts.find((one) => one.unit === unit) : undefined;
    lines.push({
      ...line(`check-${unit}`, conflict ? "blocked" : "clear", depth, { row, col, digit }),
      unit,
      conflict,
    });
    if (conflict) return lines;
  }
  return next?.kind === "lock"
    ? [...lines, line("clash", "fits", depth, { row, col, digit, fits: true })]
    : lines;
}

/**
 * @param {StepEvent} event The last of its call.
 * @param {StepEvent | null} next
 * @param {Setting} setting
 */
function returning({ kind, depth }, next, { stack, bug }) {
  const succeeds = kind === "solved" && !next;
  const lines = [];
  if (kind === "solved" && next) lines.push(line("more", "more", depth));
  // In the first call, this line is the event that ends the run.
  if (kind === "backtrack" && depth > 0) lines.push(line("deadend", "fails", depth));
  for (let caller = depth - 1; caller >= (next?.depth ?? 0); caller--) {
    const saying = bug === "no-stop" ? "ignored" : succeeds ? "true" : "false";
    lines.push(waiting("recurse", saying, stack, caller));
    if (succeeds) lines.push(waiting("success", caller ? "success" : "done", stack, caller));
    else if (bug === "no-undo" && stack[caller].reason && caller > 0)
      lines.push(line("deadend", "fails", caller));
  }
  return lines;
}
