/**
 * @typedef {(typeof import("../../build/keys.js").KEYS)[number]} Key
 * @typedef {Partial<Record<Key, string>>} Strings
 */

const PLACE = /\{(cell|row|column) (\d+)(?:,(\d+))?\}/g;
const PLURAL_NAME = /^(zero|one|two|few|many|other):/;
const MARKUP = /\[(try|clash|lock|backtrack|solved)\|([^\]]*)\]/;

/**
 * A digit as one character, so that it fits a cell: 10 to 16 are A to G.
 * @param {number} digit
 */
export function symbol(digit) {
  return digit.toString(17).toUpperCase();
}

/** @param {{ cells: Uint8Array }} puzzle */
export const lineOfPuzzle = ({ cells }) =>
  Array.from(cells, (digit) => (digit ? symbol(digit) : ".")).join("");

/** @param {number} exponent */
export function superscript(exponent) {
  return String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[+digit]);
}

/**
 * Splits a sentence at its markup.
 * @param {string} sentence
 * @returns {{ text: string, tone?: string }[]}
 */
export function toned(sentence) {
  const parts = sentence.split(MARKUP);
  return parts.flatMap((text, at) =>
    at % 3 === 1 ? [] : [{ text, tone: at % 3 ? parts[at - 1] : undefined }],
  );
}

/**
 * A sentence without its markup.
 * @param {string} sentence
 */
export const untoned = (sentence) =>
  toned(sentence)
    .map(({ text }) => text)
    .join("");

/** Fills in the table's sentences, with numbers and lists in the way of its locale. */
export class Words {
  #table;
  // Made only when they are needed: the first one takes longer than all the rest of a first board.
  /** @type {Intl.NumberFormat | undefined} */
  #whole;
  /** @type {Intl.NumberFormat | undefined} */
  #compact;
  /** @type {Intl.ListFormat | undefined} */
  #list;
  /** @type {Intl.PluralRules | undefined} */
  #plurals;

  /** @type {Words | undefined} */
  #fromOne;

  /**
   * @param {Record<Key, string>} table
   * @param {number} [origin] The number of the first row and column.
   */
  constructor(table, origin = 0) {
    this.#table = table;
    this.origin = origin;
  }

  /** The same words, counting rows and columns from 1. */
  get fromOne() {
    return (this.#fromOne ??= new Words(this.#table, 1));
  }

  /**
   * @param {Key} key
   * @param {Record<string, string | number>} [values]
   * @returns {string}
   */
  say(key, values = {}) {
    const sentence = this.#table[key].replace(PLACE, (_, name, row, col = row) =>
      this.say(name, { row: +row, col: +col }),
    );
    return sentence.replace(/\{(\w+)(?:\|([^|}]*\|[^}]*))?\}/g, (whole, name, forms) => {
      const value = values[name] ?? whole;
      if (forms) return this.#plural(Number(value), forms.split("|"));
      if (typeof value !== "number") return value;
      return this.number(name === "row" || name === "col" ? value + this.origin : value);
    });
  }

  /**
   * @param {number} count
   * @param {string[]} forms Each after its category's name, or else just those for one and for others.
   */
  #plural(count, forms) {
    const { locale } = this.#table;
    const category =
      locale === "en"
        ? count === 1
          ? "one"
          : "other"
        : (this.#plurals ??= new Intl.PluralRules(locale)).select(count);
    const named = forms.find((form) => form.startsWith(`${category}:`));
    return (named ?? forms[count === 1 || category === "one" ? 0 : forms.length - 1]).replace(
      PLURAL_NAME,
      "",
    );
  }

  /**
   * For English that is not from the table, such as the engine's, but may be reworded in it.
   * @param {string} key
   * @param {string} message
   * @param {object} [values]
   */
  reword(key, message, values) {
    return key in this.#table
      ? this.say(/** @type {Key} */ (key), { ...values, message })
      : message;
  }

  /**
   * A `say` that knows the cell, the digit and the unit of an event.
   * @param {import("../engine.js").StepEvent} event
   * @returns {Words["say"]}
   */
  about(event) {
    const values = "row" in event && {
      cell: this.cell(event),
      digit: "digit" in event ? symbol(event.digit) : "",
      unit:
        "unit" in event && event.unit
          ? this.say(event.unit, { row: event.row, col: event.col })
          : "",
    };
    return (key, more) => this.say(key, { ...values, ...more });
  }

  /** @param {number} value */
  #isPlain(value) {
    return this.#table.locale === "en" && Number.isInteger(value) && value < 1000;
  }

  /** @param {number} value */
  number(value) {
    if (this.#isPlain(value)) return String(value);
    this.#whole ??= new Intl.NumberFormat(this.#table.locale);
    return this.#whole.format(value);
  }

  /**
   * A few characters, as in 1.5B.
   * @param {number} value
   */
  short(value) {
    if (this.#isPlain(value)) return String(value);
    this.#compact ??= new Intl.NumberFormat(this.#table.locale, { notation: "compact" });
    return value < 1e15 ? this.#compact.format(value) : this.huge(Math.log10(value));
  }

  /**
   * A number by its logarithm, since a 16×16 board's worst case overflows a double.
   * @param {number} log10
   */
  huge(log10) {
    if (log10 < 9) return this.number(Math.round(10 ** log10));
    const exponent = Math.floor(log10);
    return `${this.number(Math.round(10 ** (log10 - exponent + 1)) / 10)} × 10${superscript(exponent)}`;
  }

  /** @param {string[]} items */
  list(items) {
    this.#list ??= new Intl.ListFormat(this.#table.locale);
    return this.#list.format(items);
  }

  /** @param {number[]} digits */
  digits(digits) {
    return digits.map(symbol).join(", ") || this.say("none");
  }

  /** @param {{ row: number, col: number }} cell */
  cell({ row, col }) {
    return this.say("cell", { row, col });
  }

  /** @param {import("../engine.js").Conflict[]} conflicts */
  places(conflicts) {
    const place = (/** @type {(typeof conflicts)[0]} */ { unit, row, col }) =>
      this.say("place", { unit: this.say(unit, { row, col }), cell: this.cell({ row, col }) });
    return this.list(conflicts.map(place));
  }
}
