// The reader's own version of an exercise's starter code, kept in their browser.
import { slotFor } from "../../storage/slot.js";

/**
 * @import { Host, WidgetInput } from "../../model/model.js"
 * @import { Slot } from "../../storage/slot.js"
 *
 * @typedef {Record<string, string | null>} Choices By attribute.
 * @typedef {{ code: string, choices: Choices, isSetAside?: boolean }} Stored It is set aside while
 *   the reader has gone back to the starter code, so that they can change their mind.
 */

/** What the reader chooses beside the editor. Each is about one text, and so is kept with it. */
const CHOICES = ["language", "entry", "feed"];

/**
 * The editor always shows the element's `code`. A text that the page puts there, or in the tag, is
 * the starter. If the reader has a draft of that starter, the draft then takes its place.
 */
export class Draft {
  /** @type {Slot | undefined} Missing until the page has given the starter. */
  slot;
  #host;
  /** `text` is null where a lesson supplies it, or the editor starts empty. */
  #starter = { text: /** @type {string | null} */ (null), isProperty: false, choices: {} };
  /** @type {Stored | null} */
  #stored = null;
  /** @type {WidgetInput["code"]} As the page last gave it. */
  #given;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** The draft, while it is in the editor. */
  get code() {
    return this.#stored && !this.#stored.isSetAside ? this.#stored.code : undefined;
  }

  get isSetAside() {
    return Boolean(this.#stored?.isSetAside);
  }

  /**
   * Takes up what the page or another tab has changed.
   * @param {WidgetInput} input
   */
  update(input) {
    // Until the page is whole, the starter may not have arrived.
    if (input.isArriving) return;
    const text = input.code?.text ?? null;
    const isNew =
      !this.slot || (input.code !== this.#given && text !== (this.code ?? this.#starter.text));
    this.#given = input.code;
    if (isNew && this.slot && text === this.#starter.text) this.setAside(true);
    else if (isNew) this.#open(input);
    this.slot?.sync((stored) => {
      const isDamaged = stored && typeof stored.code !== "string";
      this.#stored = isDamaged ? null : stored;
      this.#show();
    });
  }

  /** @param {WidgetInput} input */
  #open(input) {
    const text = input.code?.text ?? null;
    const isProperty = text !== null && !input.code?.block;
    this.#starter = { text, isProperty, choices: this.#choices };
    this.#stored = null;
    // An id names the exercise, so its author can revise the starter without orphaning every draft.
    this.slot = slotFor(input, "local", ["code", this.#host.id && !isProperty ? "" : text]);
  }

  get #choices() {
    return Object.fromEntries(CHOICES.map((name) => [name, this.#host.getAttribute(name)]));
  }

  /** @param {string | undefined} code What the reader has typed. By default, only their choices have changed. */
  save(code = this.code) {
    if (code === undefined) return;
    this.#stored = { code, choices: this.#choices };
    this.slot?.save(this.#stored);
  }

  /** @param {boolean} isSetAside True to go back to the starter, and false to return to the draft. */
  setAside(isSetAside) {
    if (!this.#stored) return;
    this.#stored = { ...this.#stored, isSetAside };
    this.slot?.save(this.#stored);
    this.#show();
  }

  #show() {
    const { text, isProperty, choices } = this.#starter;
    /** @type {Choices | undefined} */
    const chosen = this.code === undefined ? choices : this.#stored?.choices;
    const attributes = CHOICES.map((name) => [name, chosen?.[name] ?? null]);
    Object.assign(this.#host, Object.fromEntries(attributes));
    this.#host.code = this.code ?? (isProperty ? text : null);
  }
}
