// A short run as a tree with a node for every try, laid out once, so that nothing moves as it grows.
import { hierarchy, tree } from "d3-hierarchy";

/**
 * @import { StepEvent } from "../../engine.js"
 *
 * @typedef {object} Node Each time is a position, and infinite if it never comes.
 * @property {number} row
 * @property {number} col
 * @property {number} digit 0 for a cell that has no digit to try.
 * @property {number} start
 * @property {number} lockedAt
 * @property {number} cutAt When it clashed.
 * @property {number} end When its lock was over.
 * @property {number} solvedAt When a solution was found under it.
 * @property {Node[]} children
 *
 * @typedef {import("d3-hierarchy").HierarchyPointNode<Node>} Placed
 * @typedef {{ root: Placed, left: number, width: number, height: number, events: StepEvent[] }} Layout
 */

/** Hardly a run with more events has so few tries. */
export const MOST_EVENTS = 1500;
const MOST_NODES = 250;
export const GAP = { across: 27, down: 46 };
/** For the names of the cells. */
const MARGIN = 52;

/** @type {(cell: { row: number, col: number }, digit: number, start: number) => Node} */
const nodeOf = ({ row, col }, digit, start) => ({
  ...{ row, col, digit, start, children: [] },
  ...{ lockedAt: Infinity, cutAt: Infinity, end: Infinity, solvedAt: Infinity },
});

/** @param {StepEvent[]} events */
function grow(events) {
  /** The root, and then each guess that stands. */
  const path = [{ ...nodeOf({ row: 0, col: 0 }, 0, 0), lockedAt: 0 }];
  for (const [at, event] of events.entries()) {
    const position = at + 1;
    for (const node of path.splice(event.depth + 1)) node.end = position;
    if (event.kind === "solved" && !event.clashes)
      for (const node of path) node.solvedAt = Math.min(node.solvedAt, position);
    if (!("row" in event)) continue;
    const { children } = path[path.length - 1];
    const digit = "digit" in event ? event.digit : 0;
    const isUntried = event.kind === "lock" && events[at - 1]?.kind !== "try";
    const isBarren =
      event.kind === "wipeout" ||
      (event.kind === "deadend" &&
        !children.some(({ row, col }) => row === event.row && col === event.col));
    if (event.kind === "try" || isUntried || isBarren)
      children.push(nodeOf(event, digit, position));
    const node = children[children.length - 1];
    if (event.kind === "clash" || isBarren) node.cutAt = position;
    if (event.kind === "lock") path.push(Object.assign(node, { lockedAt: position }));
  }
  return path[0];
}

/** @type {WeakMap<StepEvent[], Layout | null>} */
const layouts = new WeakMap();

/**
 * @param {StepEvent[] | null} events
 * @returns {Layout | null} Null if there is too much to draw.
 */
export function layoutOf(events) {
  if (!events || layouts.has(events)) return (events && layouts.get(events)) ?? null;
  const all = hierarchy(grow(events));
  let layout = null;
  if (all.descendants().length <= MOST_NODES) {
    const lay = /** @type {import("d3-hierarchy").TreeLayout<Node>} */ (tree());
    const root = lay
      .nodeSize([GAP.across, GAP.down])
      .separation((one, other) => (one.parent === other.parent ? 1 : 1.4))(all);
    const xs = root.descendants().map(({ x }) => x);
    const left = Math.min(...xs) - MARGIN;
    layout = {
      root,
      left,
      width: Math.max(...xs) + GAP.across - left,
      height: (root.height + 0.5) * GAP.down,
      events,
    };
  }
  layouts.set(events, layout);
  return layout;
}

/**
 * @param {Node} node
 * @param {number} position
 */
export function stateOf({ lockedAt, cutAt, end, solvedAt }, position) {
  if (cutAt <= position) return "cut";
  if (solvedAt <= position) return "fruitful";
  return end <= position ? "failed" : lockedAt <= position ? "current" : "tried";
}
