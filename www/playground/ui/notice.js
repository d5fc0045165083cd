// A message about the whole page, which stays in view until it is dismissed.
import { html, nothing, render } from "lit-html";
import { find } from "./mount.js";

/** @param {string} message Empty to clear it. */
export function announce(message) {
  const view = html`<p>${message}</p>
    <button @click=${() => announce("")}>Dismiss</button>`;
  render(message ? view : nothing, find("#notice"));
}
