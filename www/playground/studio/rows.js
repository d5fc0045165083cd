// The rows of the caption editor are sorted as they are edited. This keeps each one the row that the user took it for.
import { useLayoutEffect, useRef } from "preact/hooks";
import { usePageListener, useRedraw } from "../ui/hooks.js";

/** @import { Caption } from "../../embed/query.js" */

/** A symbol, since a copy of a caption then has it too, and JSON leaves it out. */
const KEY = Symbol("key");
let lastKey = 0;

/**
 * @param {Caption & { [KEY]?: number }} caption
 * @returns {number} The same for as long as the caption is edited in this tab.
 */
export const keyOf = (caption) => (caption[KEY] ??= ++lastKey);

/**
 * A click elsewhere is what ends the typing of a step, and so sorts the captions. The rows wait for
 * that click to end, or it would land on another row.
 * @param {Caption[]} captions
 * @returns {Caption[]} In the order to show them in.
 */
export function useSteadyRows(captions) {
  const redraw = useRedraw();
  const heldOrder = useRef(/** @type {number[]} */ ([]));
  usePageListener("mousedown", () => (heldOrder.current = captions.map(keyOf)));
  usePageListener("mouseup", () => setTimeout(() => ((heldOrder.current = []), redraw())));

  // A field loses the focus when its row is moved.
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (
      focused instanceof HTMLElement &&
      focused.closest(".pinned") &&
      document.activeElement === document.body
    )
      focused.focus();
  });

  const rank = (/** @type {Caption} */ one) => heldOrder.current.indexOf(keyOf(one));
  const isHeld = captions.every((one) => rank(one) >= 0);
  return isHeld ? [...captions].sort((one, other) => rank(one) - rank(other)) : captions;
}
