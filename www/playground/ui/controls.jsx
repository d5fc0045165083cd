// Native form controls, as the whole page uses them.
import { useState } from "preact/hooks";
import { wordsOf } from "../../options/text.js";
import { find } from "./page.js";

/** @typedef {Record<string, string>} Choices Each value's name. */

const COPIED_MS = 2000;

/**
 * Radio buttons in a row.
 * @param {string} name Unique in the page.
 * @param {string} label
 * @param {Choices} choices
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function segments(name, label, choices, chosen, choose) {
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {Object.entries(choices).map(([value, title]) => (
        <label>
          <input
            type="radio"
            name={name}
            checked={value === chosen}
            onChange={() => choose(value)}
          />
          <span>{title}</span>
        </label>
      ))}
    </div>
  );
}

/**
 * @param {string} label
 * @param {Choices} choices
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function menu(label, choices, chosen, choose) {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        aria-label={label}
        value={chosen}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {Object.entries(choices).map(([value, title]) => (
          <option key={value} value={value}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 * @param {boolean} [disabled]
 */
export function checkbox(label, checked, change, disabled = false) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={({ currentTarget }) => change(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/**
 * Checkboxes for a space-separated list.
 * @param {string} label
 * @param {Choices} choices
 * @param {string} list
 * @param {(list: string) => void} change
 * @param {number} [fewest] That must stay checked.
 */
export function checkboxes(label, choices, list, change, fewest = 0) {
  const chosen = wordsOf(list);
  return (
    <fieldset class="checks">
      <legend>{label}</legend>
      {Object.entries(choices).map(([value, title]) => {
        const isOn = chosen.includes(value);
        const flipped = Object.keys(choices).filter(
          (other) => chosen.includes(other) !== (other === value),
        );
        return checkbox(
          title,
          isOn,
          () => change(flipped.join(" ")),
          isOn && chosen.length <= fewest,
        );
      })}
    </fieldset>
  );
}

/**
 * A field for a whole number. Its text is passed on as it is typed.
 * @param {string} label
 * @param {string} text
 * @param {(text: string) => void} change
 * @param {string} [placeholder]
 */
export function numberField(label, text, change, placeholder = "") {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        class="number"
        inputMode="numeric"
        placeholder={placeholder}
        value={text}
        onInput={({ currentTarget }) => change(currentTarget.value)}
      />
    </label>
  );
}

/**
 * A button that stays focusable while it has nothing to do, so that focus is never dropped.
 * @param {string} label
 * @param {() => void} act
 * @param {boolean} enabled
 * @param {string} [kind] Its class.
 */
export function action(label, act, enabled, kind) {
  return (
    <button class={kind} aria-disabled={!enabled} onClick={() => enabled && act()}>
      {label}
    </button>
  );
}

/**
 * A button that starts a job, and beside it one that cancels: in its place, a double click would hit that.
 * @param {string} label
 * @param {import("../work/job.js").Job<any>} job
 * @param {{ start: () => void, cancel: () => void, enabled?: boolean, kind?: string }} options
 */
export function jobButtons(label, job, { start, cancel, enabled = true, kind = "primary" }) {
  /** @param {Event & { currentTarget: HTMLElement }} event */
  const onCancel = ({ currentTarget }) => {
    /** @type {HTMLElement} */ (currentTarget.previousElementSibling).focus();
    cancel();
  };
  return [
    action(label, start, enabled && !job.running, kind),
    job.running && <button onClick={onCancel}>Cancel</button>,
  ];
}

/**
 * @param {string} id Of its hidden field.
 * @param {(files: File[]) => void} open
 * @param {string} [label]
 * @param {{ multiple?: boolean, webkitdirectory?: boolean }} [picks] One file, by default.
 */
export function fileButton(id, open, label = "Open a file…", picks = {}) {
  /** @param {{ currentTarget: HTMLInputElement }} event */
  function onPick({ currentTarget: picker }) {
    if (picker.files?.length) open([...picker.files]);
    picker.value = "";
  }
  return [
    <button onClick={() => find(`#${id}`).click()}>{label}</button>,
    <input id={id} type="file" hidden {...picks} onChange={onPick} />,
  ];
}

/** @param {{ label: string, text: string, kind?: string, enabled?: boolean }} props */
export function CopyButton({ label, text, kind, enabled = true }) {
  const [status, setStatus] = useState("");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setStatus("Copied");
      setTimeout(setStatus, COPIED_MS, "");
    } catch {
      setStatus("The browser refused. Select the text and copy it yourself.");
    }
  };
  return (
    <span class="copy">
      {action(label, copy, enabled, kind)}
      <span role="status">{status}</span>
    </span>
  );
}

/**
 * Text to be copied.
 * @param {string} label
 * @param {string} text
 * @param {number} [mostRows]
 */
export function listing(label, text, mostRows = 12) {
  const rows = Math.min(text.trimEnd().split("\n").length, mostRows);
  return (
    <textarea
      class="mono listing"
      aria-label={label}
      readOnly
      wrap="off"
      rows={rows}
      value={text}
    />
  );
}

/**
 * A live region, which must be in the page before it has anything to say.
 * @param {"alert" | "status"} role
 * @param {string} text
 */
export function message(role, text) {
  return (
    <div class="message" role={role}>
      {text ? <p class={role === "alert" ? "problem" : "hint"}>{text}</p> : null}
    </div>
  );
}
