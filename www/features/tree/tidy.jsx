// The whole tree of a short run.
import { symbol } from "../../wording/words.js";
import { GAP, stateOf } from "./nodes.js";

/**
 * @import { Words } from "../../wording/words.js"
 * @import { Layout, Placed } from "./nodes.js"
 * @import { Item } from "./viewer.js"
 */

const RADIUS = 10;
const TOP = 8;
/** Smaller than this it can't be read, so it scrolls. */
const LEAST_SCALE = 0.6;

/**
 * @param {Placed} placed
 * @param {number} position
 * @param {Layout} layout
 * @param {Words} words
 * @returns {Item}
 */
function itemOf({ data: node, depth }, position, { events }, words) {
  const state = stateOf(node, position);
  // By hand, a guess can be erased with no dead end under it.
  const isUndone =
    state === "failed" &&
    events[node.end - 1].kind === "backtrack" &&
    events[node.end - 2].kind !== "deadend";
  const key = !node.digit
    ? "barren"
    : state === "fruitful"
      ? "solution"
      : isUndone
        ? "undone"
        : state;
  const text = words.say(`tree.${key}`, {
    digit: symbol(node.digit),
    cell: words.cell(node),
    count: node.end - node.lockedAt,
  });
  const shownAt = Math.min(node.lockedAt, node.cutAt, Math.max(position, node.start));
  return { text, depth: depth - 1, position: shownAt, event: events[shownAt - 1] };
}

/** @type {(layout: Layout, position: number) => Placed[]} In the order of the run. */
const grown = ({ root }, position) =>
  root
    .descendants()
    .slice(1)
    .filter(({ data }) => data.start <= position)
    .sort((one, other) => one.data.start - other.data.start);

/** @type {(layout: Layout, position: number, words: Words) => Item[]} */
export const tidyItems = (layout, position, words) =>
  grown(layout, position).map((one) => itemOf(one, position, layout, words));

/**
 * Brings the newest node into view, by scrolling only the tree's own box.
 * @param {Element | null} node
 */
function follow(node) {
  const box = node?.closest(".lane");
  if (!node || !box) return;
  const [inner, outer] = [node, box].map((one) => one.getBoundingClientRect());
  const past = (/** @type {number} */ before, /** @type {number} */ after) =>
    Math.min(0, before - 20) || Math.max(0, after + 20);
  box.scrollBy(
    past(inner.left - outer.left, inner.right - outer.right),
    past(inner.top - outer.top, inner.bottom - outer.bottom),
  );
}

/**
 * @param {Layout} layout
 * @param {{ position: number, words: Words, room: { width: number, height: number } }} shown Trees that
 *   stand side by side share one `room`, and so one scale.
 * @param {{ point: (item: Item | null) => void, go: (item: Item) => void }} on
 */
export function tidyTree(layout, { position, words, room }, on) {
  const nodes = grown(layout, position);
  const edges = nodes.map(({ x, y, parent, data }) => {
    const [from, top] = [parent?.x ?? 0, (parent?.y ?? 0) + (parent?.parent ? RADIUS : 0)];
    const middle = y - GAP.down / 2;
    return (
      <path
        class={`edge ${stateOf(data, position)}`}
        d={`M${from} ${top}C${from} ${middle} ${x} ${middle - 6} ${x} ${y - RADIUS}`}
      />
    );
  });
  const cells = nodes.flatMap(({ parent, data, depth, y }) => {
    if (parent?.children?.[0].data !== data) return [];
    // A level that is all of one cell is named once, in the margin. Else each call is, by its caller.
    const level = layout.root.descendants().filter((one) => one.depth === depth);
    const isUniform = level.every((one) => one.data.row === data.row && one.data.col === data.col);
    if (isUniform && nodes.find((one) => one.depth === depth)?.data !== data) return [];
    const place = isUniform
      ? { x: layout.left + 2, y: y + 3 }
      : { x: parent.x + 3, y: parent.y + 20 };
    return (
      <text class="cell" {...place}>
        {words.cell(data)}
      </text>
    );
  });
  const circles = nodes.map((one, at) => {
    const item = () => itemOf(one, position, layout, words);
    const state = stateOf(one.data, position);
    return (
      <g
        class={`node ${state}`}
        transform={`translate(${one.x} ${one.y})`}
        ref={at === nodes.length - 1 ? follow : undefined}
        onPointerEnter={() => on.point(item())}
        onPointerLeave={() => on.point(null)}
        onClick={() => on.go(item())}
      >
        <circle r={RADIUS} />
        <text y={4.3}>{one.data.digit ? symbol(one.data.digit) : "×"}</text>
        {state === "cut" && one.data.digit > 0 && <path d="M-6 -12.5l12 -5" />}
      </g>
    );
  });
  const { width, height } = room;
  const least = {
    minWidth: `${LEAST_SCALE * width}px`,
    minHeight: `${LEAST_SCALE * height}px`,
    maxHeight: `${(1.2 * height) / 15}em`,
  };
  return (
    <svg
      class="tidy"
      aria-hidden="true"
      translate={false}
      style={least}
      preserveAspectRatio="xMidYMin"
      viewBox={`${layout.left - (width - layout.width) / 2} ${-TOP} ${width} ${height}`}
    >
      {edges}
      <circle class="root" r={4} />
      {cells}
      {circles}
    </svg>
  );
}
