// The links under every figure, and the dialog that Share opens.
import { html, nothing, render } from "lit-html";
import { writeLink } from "./formats/link.js";
import { state } from "./store.js";
import { openStudio } from "./studio/index.js";
import { copyButton } from "./ui/controls.js";
import { find, isPrivateAddress } from "./ui/mount.js";
import { count } from "./ui/numbers.js";

/** @import { Stepper } from "./ui/stepper.js" */

/**
 * @param {Stepper} stepper
 * @param {string} [lesson] Without one, the figure shows the user's own puzzle.
 */
export function shareButtons(stepper, lesson) {
  return html`<button class="link" @click=${() => share(stepper, lesson)}>Share</button>
    <button class="link" @click=${() => openStudio(lesson, stepper.position)}>
      Embed or save
    </button>`;
}

/**
 * @param {Stepper} stepper
 * @param {string} [lesson]
 */
function share(stepper, lesson) {
  stepper.pause();
  const { puzzle, settings } = state;
  // Named even if it is the default, since the reader may have picked another.
  const language = state.language || "python";
  const step = stepper.position;
  const address = new URL(location.href);
  address.hash = writeLink({ ...(lesson ? { lesson } : { puzzle, settings }), language, step });

  const dialog = /** @type {HTMLDialogElement} */ (find("#share"));
  const select = (/** @type {{ target: HTMLTextAreaElement }} */ event) => event.target.select();
  render(
    html`<h2 id="share-title">Share this step</h2>
      <p>
        The link opens ${lesson ? "this lesson" : "your puzzle, with its settings,"} at step
        ${count(step)}.
        ${isPrivateAddress() ? "This copy of the page is on your machine, so the link works only there." : nothing}
      </p>
      <textarea
        class="mono"
        aria-label="Link"
        rows="4"
        readonly
        .value=${address.href}
        @focus=${select}
      ></textarea>
      <div class="row">
        ${copyButton("Copy link", () => address.href, "primary")}
        <button @click=${() => dialog.close()}>Close</button>
      </div>`,
    dialog,
  );
  dialog.showModal();
}
