// The dialog that hands the user a text to copy.
import { render } from "preact";
import { messageOf } from "../message.js";
import { CopyButton } from "./controls.jsx";
import { find, publicFolder } from "./page.js";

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
 * Offers a text that has this page's address in it.
 * @param {string} title
 * @param {string} about
 * @param {string} label
 * @param {() => string} write Gives the text, or throws the reason that there is none.
 */
export function showAddressed(title, about, label, write) {
  const name = label.toLowerCase();
  let text;
  try {
    text = write();
  } catch (error) {
    return showDialog(
      title,
      `There is no ${name} for this. ${messageOf(error)} Send it as a file.`,
    );
  }
  const sentences = [
    about,
    text.length > LONGEST_SAFE_LINK && "It is so long that some apps may cut it.",
    !publicFolder() && `This copy of the page is on your machine, so the ${name} works only there.`,
  ];
  showDialog(title, sentences.filter(Boolean).join(" "), { label, text });
}

/**
 * @param {string} title
 * @param {string} opens
 * @param {() => string} write Gives the link relative to this page, or throws the reason that there is none.
 */
export const showLink = (title, opens, write) =>
  showAddressed(title, opens, "Link", () => new URL(write(), location.href).href);
