/** How opaque the hottest cell is. */
export const STRONGEST = 0.55;

/**
 * @param {Float64Array} heat How often each cell has been written.
 * @returns {import("../../canvas/board-painter.js").Layer}
 */
export function heatLayer(heat) {
  const hottest = Math.log1p(Math.max(1, ...heat));
  return {
    under: (pen) =>
      heat.forEach((writes, index) =>
        pen.fill(pen.cellAt(index), "heat", (STRONGEST * Math.log1p(writes)) / hottest),
      ),
  };
}
