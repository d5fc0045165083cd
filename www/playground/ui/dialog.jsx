// The dialog that hands the user a text to copy.
import { render } from "preact";
import { messageOf } from "../message.js";
import { CopyButton } from "./controls.jsx";
import { find, isPrivateAddress } from "./page.js";

/** Some mail and chat programs cut an address that is longer. */
const LONGEST_SAFE_LINK = 8000;

/**
 * @param {string} title
 * @param {string} about
 * @param {{ label: string, text: string }} [offer] Missing if there is nothing to copy.
 */
export function showDialog(title, about, offer) {
  const dialog = /** @type {HTMLDialogElement} */ (find("#share"));
  render(
    <>
      <h2 id="share-title">{title}</h2>
      <p>{about}</p>
      {offer && (
        <textarea
          class="mono"
          aria-label={offer.label}
          rows={4}
          readOnly
          value={offer.text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      <div class="row">
        {offer && (
          <CopyButton
            label={`Copy ${offer.label.toLowerCase()}`}
            text={offer.text}
            kind="primary"
          />
        )}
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
 * @param {() => string} write Gives the link's fragment, or throws the reason that there is none.
 */
export function showLink(title, opens, write) {
  let fragment;
  try {
    fragment = write();
  } catch (error) {
    return showDialog(title, `There is no link for this. ${messageOf(error)} Send it as a file.`);
  }
  const sentences = [
    opens,
    fragment.length > LONGEST_SAFE_LINK && "It is so long that some apps may cut it.",
    isPrivateAddress() && "This copy of the page is on your machine, so the link works only there.",
  ];
  const text = new URL(`#${fragment}`, location.href).href;
  showDialog(title, sentences.filter(Boolean).join(" "), { label: "Link", text });
}
