// The dialog that hands the user a text to copy.
import { render } from "preact";
import { CopyButton } from "./controls.jsx";
import { find, isPrivateAddress } from "./page.js";

/**
 * @param {string} title
 * @param {string} about
 * @param {string} label What the text is.
 * @param {string} text
 */
export function showDialog(title, about, label, text) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#share"));
  render(
    <>
      <h2 id="share-title">{title}</h2>
      <p>{about}</p>
      <textarea
        class="mono"
        aria-label={label}
        rows={4}
        readOnly
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="row">
        <CopyButton label={`Copy ${label.toLowerCase()}`} text={text} kind="primary" />
        <button onClick={() => dialog.close()}>Close</button>
      </div>
    </>,
    dialog,
  );
  dialog.showModal();
}

/**
 * @param {string} title
 * @param {string} opens
 * @param {string} fragment
 */
export function showLink(title, opens, fragment) {
  const warning = isPrivateAddress()
    ? " This copy of the page is on your machine, so the link works only there."
    : "";
  showDialog(title, opens + warning, "Link", new URL(`#${fragment}`, location.href).href);
}
