// Any run as a flame chart: each guess is a bar, as wide as the steps for which it stood.
import { symbol } from "../../wording/words.js";
import { SAMPLES } from "./flame.js";

/**
 * @import { Span } from "../../../build/engine/glue.js"
 * @import { Words } from "../../wording/words.js"
 * @import { Flame } from "./flame.js"
 * @import { Item } from "./viewer.js"
 *
 * @typedef {{ span: Span, x: number, y: number, width: number, height: number }} Bar In hundredths of the chart.
 */

/** So many levels are tall enough for a label. Those below share the rest. */
const TALL = { levels: 10, height: 7.4 };
const LEAST_WIDTH = { label: 13, digit: 2.6 };
const MOST_ITEMS = 40;

/**
 * @param {Flame} flame
 * @returns {Bar[]}
 */
export function barsOf({ spans, window: [from, to] }) {
  const xOf = (/** @type {number} */ position) =>
    Math.max(0, Math.min(100, (100 * (position - from)) / (to - from)));
  const seen = spans.filter(({ start, end }) => xOf(end) - xOf(start) >= 50 / SAMPLES);
  const deepest = seen.reduce((most, { depth }) => Math.max(most, depth), 0);
  // Levels that fill the whole width say little, so they go off the top.
  const filling = seen.filter(({ start, end }) => start <= from && end >= to).length;
  const top = Math.max(0, Math.min(filling - 1, deepest + 1 - TALL.levels));
  const low = Math.min(
    TALL.height,
    (100 - TALL.levels * TALL.height) / Math.max(1, deepest + 1 - top - TALL.levels),
  );
  const yOf = (/** @type {number} */ level) =>
    Math.min(level, TALL.levels) * TALL.height + Math.max(0, level - TALL.levels) * low;
  return seen.flatMap((span) => {
    const [x, y] = [xOf(span.start), yOf(span.depth - top)];
    return y < 0
      ? []
      : { span, x, y, width: xOf(span.end) - x, height: yOf(span.depth - top + 1) - y };
  });
}

/** @param {Span} span */
const kindOf = ({ agrees }) => (agrees ? "right" : agrees === false ? "wrong" : "unknown");

/**
 * @param {Span} span
 * @param {Words} words
 * @returns {Item}
 */
export function itemOf(span, words) {
  const { row, col, digit, depth, start, end, isExact } = span;
  const cost = words.say(isExact ? "flame.cost" : "flame.leastCost", { count: end - start });
  const text = words.say(`flame.${kindOf(span)}`, {
    digit: symbol(digit),
    cell: words.cell(span),
    position: start,
    cost,
  });
  return { text, depth, position: start, event: { kind: "lock", row, col, digit, depth } };
}

/**
 * The widest bars, in the order of the run.
 * @param {Flame} flame
 * @param {Words} words
 */
export const flameItems = (flame, words) =>
  barsOf(flame)
    .sort((one, other) => other.width - one.width)
    .slice(0, MOST_ITEMS)
    .sort((one, other) => one.span.start - other.span.start)
    .map(({ span }) => itemOf(span, words));

/**
 * @param {Flame} flame
 * @param {number} position
 * @param {Words} words
 */
export function flameChart(flame, position, words) {
  const bars = barsOf(flame);
  const [from, to] = flame.window;
  /** @param {Bar} bar */
  const outline = ({ x, y, width, height }) => {
    const inset = Math.min(0.15, width / 4);
    return `M${x.toFixed(2)} ${y.toFixed(2)}h${(width - inset).toFixed(2)}v${(height * 0.92).toFixed(2)}H${x.toFixed(2)}z`;
  };
  const labels = bars.flatMap(({ span, x, y, width, height }) => {
    if (width < LEAST_WIDTH.digit || height < TALL.height - 0.1) return [];
    const digit = symbol(span.digit);
    const text =
      width < LEAST_WIDTH.label
        ? digit
        : `${span.agrees ? "✓ " : ""}${words.say("flame.label", { digit, cell: words.cell(span) })}`;
    // An inner picture clips what it holds.
    return (
      <svg x={`${x}%`} y={`${y}%`} width={`${width}%`} height={`${height}%`}>
        <text x={3} y="50%" dy="0.3em">
          {text}
        </text>
      </svg>
    );
  });
  const now = `${(100 * (position + 0.5 - from)) / (to - from)}%`;
  return (
    <svg class="flames" aria-hidden="true" translate={false}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        {["wrong", "unknown", "right"].map((kind) => (
          <path
            class={kind}
            d={bars
              .filter(({ span }) => kindOf(span) === kind)
              .map(outline)
              .join("")}
          />
        ))}
      </svg>
      {labels}
      {position >= from - 1 && position <= to && <line x1={now} x2={now} y2="100%" />}
    </svg>
  );
}
