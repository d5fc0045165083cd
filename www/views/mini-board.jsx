// A board that is too small for a canvas's labels and marks, as a call's own is.
import { symbol } from "../wording/words.js";

/** On a larger board, digits could not be read, so each is a square. */
const LARGEST_WITH_DIGITS = 6;

/**
 * @param {Pick<import("../canvas/board-painter.js").Picture, "size" | "box" | "givens">} board
 * @param {ArrayLike<number>} cells
 * @param {number} [current] The index of a cell to mark.
 */
export function miniBoard({ size, box, givens }, cells, current = -1) {
  const [boxRows, boxCols] = box.split("x").map(Number);
  const indices = [...givens.keys()];
  const [x, y] = [
    (/** @type {number} */ at) => at % size,
    (/** @type {number} */ at) => Math.floor(at / size),
  ];
  /** @param {(at: number) => unknown} isIn */
  const squares = (isIn) =>
    indices
      .filter(isIn)
      .map((at) => `M${x(at)} ${y(at)}h1v1h-1z`)
      .join("");
  const lines = indices
    .slice(0, size + 1)
    .map(
      (at) => (at % boxRows ? "" : `M0 ${at}h${size}`) + (at % boxCols ? "" : `M${at} 0v${size}`),
    );
  const isGuess = (/** @type {number} */ at) => cells[at] && !givens[at];
  const hasDigits = size <= LARGEST_WITH_DIGITS;
  return (
    <svg
      class="mini"
      viewBox={`0 0 ${size} ${size}`}
      overflow="visible"
      fill="currentColor"
      aria-hidden="true"
    >
      <path d={squares((at) => givens[at])} opacity="0.14" />
      <path d={squares(isGuess)} fill="var(--lock)" opacity={hasDigits ? 0.16 : 0.6} />
      <path d={lines.join("")} stroke="var(--muted)" stroke-width={size / 80} />
      {current >= 0 && (
        <path
          d={squares((at) => at === current)}
          fill="none"
          stroke="var(--try)"
          stroke-width={size / 30}
        />
      )}
      {hasDigits &&
        indices.filter(isGuess).map((at) => (
          <text
            x={x(at) + 0.5}
            y={y(at) + 0.8}
            font-size="0.85"
            font-weight="600"
            text-anchor="middle"
            fill="var(--lock)"
          >
            {symbol(cells[at])}
          </text>
        ))}
    </svg>
  );
}
