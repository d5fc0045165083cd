// Small pieces that several views share.
import { toned } from "../wording/words.js";

/** @import { ComponentChildren } from "preact" */

const DIGITS_ONLY = /^[\dA-G(), ]+$/;

/** @param {string} path Of lines, in a square of 24. */
export function icon(path) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/**
 * A button with nothing to do stays focusable, so that reaching the end doesn't lose the focus.
 * @param {ComponentChildren} content
 * @param {(event: Event) => void} action
 * @param {{ name?: string, idle?: boolean, kind?: string }} [options] `name` is for one without text.
 */
export function button(content, action, { name, idle, kind } = {}) {
  return (
    <button
      part="button"
      class={kind}
      aria-label={name}
      title={name}
      aria-disabled={idle || undefined}
      onClick={idle ? undefined : action}
    >
      {content}
    </button>
  );
}

/**
 * A sentence from the wording table, in the colours of what it names. Another sentence is another
 * element, since a translator may have reordered this one's parts.
 * @param {string} sentence
 */
export function coloured(sentence) {
  return (
    <span key={sentence}>
      {toned(sentence).map(({ text, tone }) =>
        tone ? (
          <b class={tone} translate={!DIGITS_ONLY.test(text)}>
            {text}
          </b>
        ) : (
          text
        ),
      )}
    </span>
  );
}

/**
 * Scrolls a box, and only that box, until a child is in view.
 * @param {Element | null | undefined} child Its offset parent is the box.
 */
export function keepInView(child) {
  if (!child) return;
  const {
    offsetParent: box,
    offsetTop: top,
    offsetHeight: height,
  } = /** @type {HTMLElement} */ (child);
  if (!box) return;
  box.scrollTop = Math.min(
    top - height,
    Math.max(box.scrollTop, top + 2 * height - box.clientHeight),
  );
}
