// The border and the heading that every panel has.

/** @import { ComponentChildren } from "preact" */

export { default as PANEL_STYLES } from "./panel.css";

/**
 * @param {string} part
 * @param {string} title
 * @param {ComponentChildren} content
 * @param {ComponentChildren} [aside]
 */
export function panel(part, title, content, aside) {
  return (
    <div class={`panel ${part}`} part={part} role="group" aria-label={title}>
      <div class="head">
        <b>{title}</b>
        <span>{aside}</span>
      </div>
      {content}
    </div>
  );
}
