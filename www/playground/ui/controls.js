// Native form controls, as the whole page uses them.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { words } from "../choices.js";

/**
 * @typedef {Record<string, string>} Choices Each value's name.
 * @typedef {Event & { target: HTMLInputElement }} FieldEvent
 */

/**
 * Radio buttons in a row.
 * @param {string} name Unique in the page.
 * @param {string} label
 * @param {Choices} choices
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function segments(name, label, choices, chosen, choose) {
  return html`<div class="segments" role="radiogroup" aria-label=${label}>
    ${Object.entries(choices).map(
      ([value, title]) =>
        html`<label
          ><input
            type="radio"
            name=${name}
            .checked=${live(value === chosen)}
            @change=${() => choose(value)}
          /><span>${title}</span></label
        >`,
    )}
  </div>`;
}

/**
 * @param {string} label
 * @param {Choices} choices
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function menu(label, choices, chosen, choose) {
  return html`<label class="field">
    <span>${label}</span>
    <select
      aria-label=${label}
      @change=${(/** @type {FieldEvent} */ event) => choose(event.target.value)}
    >
      ${Object.entries(choices).map(
        ([value, title]) =>
          html`<option value=${value} .selected=${live(value === chosen)}>${title}</option>`,
      )}
    </select>
  </label>`;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 * @param {boolean} [disabled]
 */
export function checkbox(label, checked, change, disabled = false) {
  const onChange = (/** @type {FieldEvent} */ event) => change(event.target.checked);
  return html`<label class="check"
    ><input
      type="checkbox"
      .checked=${live(checked)}
      ?disabled=${disabled}
      @change=${onChange}
    />${label}</label
  >`;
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
  const chosen = words(list);
  return html`<fieldset class="checks">
    <legend>${label}</legend>
    ${Object.entries(choices).map(([value, title]) => {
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
  </fieldset>`;
}

/**
 * A field for a whole number. Its text is passed on as it is typed.
 * @param {string} label
 * @param {string} text
 * @param {(text: string) => void} change
 * @param {string} [placeholder]
 */
export function numberField(label, text, change, placeholder = "") {
  return html`<label class="field">
    <span>${label}</span>
    <input
      class="number"
      inputmode="numeric"
      placeholder=${placeholder}
      .value=${live(text)}
      @input=${(/** @type {FieldEvent} */ event) => change(event.target.value)}
    />
  </label>`;
}

/**
 * A button that stays focusable while it has nothing to do, so that focus is never dropped.
 * @param {string} label
 * @param {() => void} act
 * @param {boolean} enabled
 */
export function action(label, act, enabled) {
  return html`<button aria-disabled=${!enabled} @click=${() => enabled && act()}>${label}</button>`;
}

/**
 * @param {string} label
 * @param {() => string} text
 * @param {string} [kind] The button's class.
 */
export function copyButton(label, text, kind = "") {
  /** @param {Event & { currentTarget: HTMLElement }} event */
  const copy = async ({ currentTarget }) => {
    const status = /** @type {HTMLElement} */ (currentTarget.nextElementSibling);
    try {
      await navigator.clipboard.writeText(text());
      status.textContent = "Copied";
      setTimeout(() => (status.textContent = ""), 2000);
    } catch {
      status.textContent = "The browser refused. Select the text and copy it yourself.";
    }
  };
  return html`<span class="copy"
    ><button class=${kind} @click=${copy}>${label}</button><span role="status"></span
  ></span>`;
}

/**
 * Text to be copied.
 * @param {string} label
 * @param {string} text
 * @param {number} [mostRows]
 */
export function listing(label, text, mostRows = 12) {
  const rows = Math.min(text.trimEnd().split("\n").length, mostRows);
  return html`<textarea
    class="mono listing"
    aria-label=${label}
    readonly
    wrap="off"
    rows=${rows}
    .value=${text}
  ></textarea>`;
}

/**
 * A live region, which must be in the page before it has anything to say.
 * @param {"alert" | "status"} role
 * @param {string} text
 */
export function message(role, text) {
  const line = html`<p class=${role === "alert" ? "problem" : "hint"}>${text}</p>`;
  return html`<div class="message" role=${role}>${text ? line : nothing}</div>`;
}
