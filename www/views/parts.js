// Small pieces that several views share.
import { html, nothing } from "lit-html";
import { toned } from "../wording/words.js";

const ICONS = {
  reset: "M5 4v5h5M5.6 9A7.5 7.5 0 1 1 5 14",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14M15.5 5v14",
  backwards: "M16 5v14L5 12z",
  end: "M6 5l7 7-7 7M18 5v14",
  zoomIn: "M12 6v12M6 12h12",
  zoomOut: "M6 12h12",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${ICONS[name]} />
  </svg>`;
}

/**
 * A button with nothing to do stays focusable, so that reaching the end doesn't lose the focus.
 * @param {unknown} content
 * @param {() => void} action
 * @param {{ name?: string, idle?: boolean, kind?: string }} [options] `name` is for one without text.
 */
export function button(content, action, { name, idle, kind } = {}) {
  return html`<button
    part="button"
    class=${kind ?? nothing}
    aria-label=${name ?? nothing}
    title=${name ?? nothing}
    aria-disabled=${idle ? "true" : nothing}
    @click=${idle ? null : action}
  >
    ${content}
  </button>`;
}

/**
 * A sentence from the wording table, in the colours of what it names.
 * @param {string} sentence
 */
export function coloured(sentence) {
  return toned(sentence).map(({ text, tone }) =>
    tone ? html`<b class=${tone}>${text}</b>` : text,
  );
}

/**
 * @param {string} part
 * @param {string} title
 * @param {unknown} content
 * @param {unknown} [aside]
 */
export function panel(part, title, content, aside) {
  return html`<div class="panel ${part}" part=${part} role="group" aria-label=${title}>
    <div class="head"><b>${title}</b><span>${aside}</span></div>
    ${content}
  </div>`;
}

/**
 * Scrolls a box, and only that box, until a child is in view.
 * @param {Element | null} child Its offset parent is the box.
 */
export function keepInView(child) {
  if (!(child instanceof HTMLElement) || !child.offsetParent) return;
  const { offsetParent: box, offsetTop: top, offsetHeight: height } = child;
  box.scrollTop = Math.min(
    top - height,
    Math.max(box.scrollTop, top + 2 * height - box.clientHeight),
  );
}
