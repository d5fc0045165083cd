import { STRINGS } from "./strings.js";

/**
 * @typedef {keyof typeof STRINGS} Key
 * @typedef {Partial<Record<Key, string>>} Strings
 */

const MARKUP = /\[(try|clash|lock|backtrack|solved)\|([^\]]*)\]/;

/**
 * A digit as one character, so that it fits a cell: 10 to 16 are A to G.
 * @param {number} digit
 */
export function symbol(digit) {
  return digit.toString(17).toUpperCase();
}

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

/** Fills in the table's sentences, with numbers and lists in the way of its locale. */
export class Words {
  #table;
  #whole;
  #compact;
  #list;

  /** @param {Strings[]} overrides The last wins. */
  constructor(...overrides) {
    /** @type {typeof STRINGS} */
    this.#table = Object.assign({}, STRINGS, ...overrides);
    const { locale } = this.#table;
    this.#whole = new Intl.NumberFormat(locale);
    this.#compact = new Intl.NumberFormat(locale, { notation: "compact" });
    this.#list = new Intl.ListFormat(locale);
  }

  /**
   * @param {Key} key
   * @param {Record<string, string | number>} [values]
   * @returns {string}
   */
  say(key, values = {}) {
    /** @type {string} */
    const sentence = this.#table[key];
    return sentence.replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (whole, name, one, many) => {
      const value = values[name] ?? whole;
      if (one !== undefined) return value === 1 ? one : many;
      return typeof value === "number" ? this.number(value) : value;
    });
  }

  /** @param {number} value */
  number(value) {
    return this.#whole.format(value);
  }

  /**
   * A few characters, as in 1.5B.
   * @param {number} value
   */
  short(value) {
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
