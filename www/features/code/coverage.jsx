// The cells that a faulty check looks at, beside those that it should.

/**
 * @import { Cell } from "../../engine.js"
 * @import { Coverage } from "../../runner/repair/probe.js"
 * @import { Picture } from "../../canvas/board-painter.js"
 * @import { Words } from "../../wording/words.js"
 */

/** @type {(cells: Cell[], others: Cell[]) => Cell[]} */
const without = (cells, others) =>
  cells.filter((cell) => !others.some(({ row, col }) => row === cell.row && col === cell.col));

/**
 * @param {Coverage} coverage
 * @param {Picture} board
 * @param {Words} words
 */
export function coverageFigure({ cell, seen, peers }, { size, box }, words) {
  const [boxRows, boxCols] = box.split("x").map(Number);
  /** @type {(rows: number, cols: number) => string} */
  const lines = (rows, cols) =>
    Array.from({ length: size + 1 }, (_, at) =>
      [at % rows ? "" : `M0 ${at}h${size}`, at % cols ? "" : `M${at} 0v${size}`].join(""),
    ).join("");
  /** @type {(cells: Cell[], kind: string) => import("preact").VNode[]} */
  const squares = (cells, kind) =>
    cells.map(({ row, col }) => <rect class={kind} x={col} y={row} width="1" height="1" />);
  /** @type {(cells: Cell[], path: string) => import("preact").VNode} */
  const marks = (cells, path) => (
    <path class="mark" d={cells.map(({ row, col }) => `M${col} ${row}${path}`).join("")} />
  );
  /** @type {(caption: string, content: import("preact").ComponentChildren) => import("preact").VNode} */
  const figure = (caption, content) => (
    <figure>
      <svg viewBox={`-0.1 -0.1 ${size + 0.2} ${size + 0.2}`} aria-hidden="true">
        {content}
        <path class="thin" d={lines(1, 1)} />
        <path class="thick" d={lines(boxRows, boxCols)} />
        <circle cx={cell.col + 0.5} cy={cell.row + 0.5} r="0.3" />
      </svg>
      <figcaption class="note">{caption}</figcaption>
    </figure>
  );
  const [missed, extra] = [without(peers, seen), without(seen, peers)];
  const caption = [
    words.say("own.coverage.seen", { cell: words.cell(cell), count: seen.length }),
    missed.length && words.say("own.coverage.missed", { count: missed.length }),
    extra.length && words.say("own.coverage.extra", { count: extra.length }),
  ];
  return (
    <div class="coverage">
      {figure(caption.filter(Boolean).join(" "), [
        squares(seen, "seen"),
        marks(missed, "m.2 .2h.6v.6h-.6z"),
        marks(extra, "m.25 .25l.5 .5m0 -.5l-.5 .5"),
      ])}
      {figure(words.say("own.coverage.peers", { count: peers.length }), squares(peers, "seen"))}
    </div>
  );
}
