// Zooming and moving a flame chart by wheel, pinch, drag and keys.

/**
 * @typedef {object} Target
 * @property {(factor: number, share?: number, shift?: number) => void} zoom
 * @property {(x: number, y: number) => void} point Each as a share of the chart.
 * @property {(x: number, y: number) => void} press
 * @property {boolean} isZoomed
 */

const WHEEL_PIXELS_TO_HALVE = 120;
const LONGEST_PRESS_PIXELS = 5;
/** @type {Record<string, [factor: number, shift: number] | undefined>} */
const KEYS = {
  "+": [0.5, 0],
  "=": [0.5, 0],
  ArrowUp: [0.5, 0],
  "-": [2, 0],
  ArrowDown: [2, 0],
  0: [Infinity, 0],
  ArrowLeft: [1, -0.25],
  ArrowRight: [1, 0.25],
};

export class Gestures {
  /** @type {Map<number, number>} Where each finger is across the chart. */
  #fingers = new Map();
  #travel = 0;
  /** A page that is being scrolled carries the chart under the pointer, and the wheel is then the page's. */
  #isAimedAt = false;

  /** @param {Target} target */
  handlersFor(target) {
    /** @param {MouseEvent} event */
    const placeOf = ({ clientX, clientY, currentTarget }) => {
      const { left, top, width, height } = /** @type {Element} */ (
        currentTarget
      ).getBoundingClientRect();
      return /** @type {[number, number]} */ ([(clientX - left) / width, (clientY - top) / height]);
    };
    /** @param {PointerEvent} event */
    const lift = ({ pointerId }) => this.#fingers.delete(pointerId);
    return {
      /** @param {WheelEvent} event */
      onWheel: (event) => {
        const { deltaX, deltaY, deltaMode, ctrlKey } = event;
        if (!ctrlKey && (!this.#isAimedAt || (deltaY > 0 && !target.isZoomed))) return;
        event.preventDefault();
        // A pinch on a trackpad arrives with the control key, in small amounts.
        const halvings = (deltaY * (deltaMode ? 30 : ctrlKey ? 3 : 1)) / WHEEL_PIXELS_TO_HALVE;
        target.zoom(2 ** Math.max(-2, Math.min(2, halvings)), placeOf(event)[0], deltaX / 1000);
      },
      /** @param {PointerEvent} event */
      onPointerDown: (event) => {
        if (!this.#fingers.size) this.#travel = 0;
        this.#fingers.set(event.pointerId, placeOf(event)[0]);
        /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      },
      /** @param {PointerEvent} event */
      onPointerMove: (event) => {
        const [x, y] = placeOf(event);
        const before = this.#fingers.get(event.pointerId);
        this.#isAimedAt = true;
        if (before === undefined) return target.point(x, y);
        this.#travel +=
          Math.abs(x - before) * /** @type {Element} */ (event.currentTarget).clientWidth;
        this.#fingers.set(event.pointerId, x);
        const [, other] = [...this.#fingers].find(([id]) => id !== event.pointerId) ?? [];
        if (other === undefined) target.zoom(1, x, before - x);
        else if (x !== other) target.zoom(Math.abs((before - other) / (x - other)), other);
      },
      onPointerUp: lift,
      onPointerCancel: lift,
      onPointerLeave: () => {
        this.#isAimedAt = false;
        target.point(-1, -1);
      },
      /** @param {MouseEvent} event */
      onClick: (event) => this.#travel <= LONGEST_PRESS_PIXELS && target.press(...placeOf(event)),
      /** @param {KeyboardEvent} event */
      onKeyDown: (event) => {
        const [factor, shift] = KEYS[event.key] ?? [];
        // Left and right alone step, as anywhere in the widget.
        if (!factor || event.ctrlKey || event.metaKey || (shift && !event.shiftKey)) return;
        event.preventDefault();
        target.zoom(factor, undefined, shift);
      },
    };
  }
}
