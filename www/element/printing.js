// A page is printed as it stands when `beforeprint` returns, so a long move can't be left to slices.

/** How long printing may be held up, by one widget and by all of them. */
const WIDGET_MS = 2500;
const PAGE_MS = 6000;

/** @type {WeakMap<Event, number>} */
const deadlines = new WeakMap();

/**
 * Finishes the move that was asked for, if there is time.
 * @param {import("../player/player.js").Player} player
 * @param {Event} printing
 */
export function finishForPrint(player, printing) {
  const start = performance.now();
  const pageDeadline = deadlines.get(printing) ?? start + PAGE_MS;
  deadlines.set(printing, pageDeadline);
  const deadline = Math.min(start + WIDGET_MS, pageDeadline);
  while (player.isSeeking && performance.now() < deadline) player.work();
}
