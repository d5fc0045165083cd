/** A second click that is further than this from the first was aimed afresh. */
const SAME_SPOT_PIXELS = 5;

/**
 * The first click of a double click may put another button under the pointer, such as the next
 * row's Delete. The user never chose that button, so the second click is dropped.
 * @param {Document | ShadowRoot} root
 */
export function guardDoubleClicks(root) {
  /** @type {{ button: Element | null, label?: string, x: number, y: number } | undefined} */
  let first;
  /** @param {Event} event */
  function onClick(event) {
    const { target, detail, clientX: x, clientY: y } = /** @type {MouseEvent} */ (event);
    const button = /** @type {Element} */ (target).closest("button");
    const label = button?.textContent;
    const isSecond = first && detail > 1 && Math.hypot(x - first.x, y - first.y) < SAME_SPOT_PIXELS;
    if (!isSecond) first = { button, label, x, y };
    else if (button && (button !== first?.button || label !== first.label)) event.stopPropagation();
  }
  root.addEventListener("click", onClick, true);
}
