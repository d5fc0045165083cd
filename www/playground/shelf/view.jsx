// The open document's name, and the list of the others of its kind.
import { useRef, useState } from "preact/hooks";
import { offerUndo } from "../notices.jsx";
import { download } from "../../views/download.js";
import { shelf, undoOf } from "./index.js";

/** @import { Document, Documents } from "../formats/documents.js" */

const when = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {Document} document */
const nameOf = ({ name }) => name.trim() || "Untitled";

/**
 * @template {keyof Documents} Kind
 * @param {object} props
 * @param {Kind} props.kind
 * @param {Documents[Kind]} props.current
 * @param {(document: Documents[Kind]) => string} props.describe
 * @param {(id: string) => void} props.open
 * @param {(name: string) => void} props.rename
 * @param {(id: string) => () => void} [props.remove] Returns what puts it back.
 */
export function ShelfBar({
  kind,
  current,
  describe,
  open,
  rename,
  remove = (id) => shelf.remove(id),
}) {
  const nameBefore = useRef(current.name);
  const toggle = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const [isOpen, setOpen] = useState(false);
  const isWanted = useRef(false);
  const documents = shelf.list(kind);

  // Once it has been seen it stays, since it holds the focus after the last one is deleted.
  isWanted.current ||= documents.length + shelf.unreadable.length > 0;
  if (!isWanted.current) return null;

  function offerOldName() {
    const name = nameBefore.current;
    nameBefore.current = current.name;
    offerUndo(`Renamed to “${nameOf(current)}”.`, undoOf(kind, current.id, Object({ name })));
  }

  /** @type {(name: string, act: () => () => void) => import("preact").VNode} */
  const deleteButton = (name, act) => {
    const onClick = () => {
      offerUndo(`Deleted “${name}”.`, { run: act() });
      toggle.current?.focus();
    };
    return (
      <button aria-label={`Delete ${name}`} onClick={onClick}>
        Delete
      </button>
    );
  };

  return (
    <div class="shelf wide">
      <label class="inline">
        Name
        <input
          value={current.name}
          onFocus={() => (nameBefore.current = current.name)}
          onInput={({ currentTarget }) => rename(currentTarget.value)}
          onChange={offerOldName}
        />
      </label>
      <button ref={toggle} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {`Your ${kind}s (${documents.length})`}
      </button>
      {isOpen && (
        <div>
          <ul>
            {documents.map((one) => (
              <li key={one.id}>
                <button
                  class="open"
                  aria-pressed={one.id === current.id}
                  onClick={() => open(one.id)}
                >
                  <b>{nameOf(one)}</b>{" "}
                  <span class="hint">{`${describe(one)} · ${when.format(one.updated)}`}</span>
                </button>
                {deleteButton(nameOf(one), () => remove(one.id))}
              </li>
            ))}
            {shelf.unreadable.map(({ key, json, reason }) => (
              <li key={key}>
                <p>
                  <b>Saved work that can’t be opened</b> <span class="hint">{reason}</span>
                </p>
                <button onClick={() => download("sudoku-stepper-saved.json", new Blob([json]))}>
                  Download
                </button>
                {deleteButton("saved work that can’t be opened", () => shelf.removeKey(key))}
              </li>
            ))}
          </ul>
          <p class="hint">{`A ${kind} is kept here as soon as you change it. It stays in this browser.`}</p>
        </div>
      )}
    </div>
  );
}
