// Checks what callers pass, since wasm would wrap a bad number silently.
import { failure, quote } from "../errors.js";
import { assertLoaded, glue } from "./wasm.js";

/**
 * @typedef {string | ArrayBuffer | ArrayBufferView} Text Text, or a file's bytes.
 * @typedef {Text | { size: number, cells: ArrayLike<number>, box?: string }} PuzzleInput
 */

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} value
 */
export function refusal(name, expected, value) {
  return failure("option", `${name} must be ${expected}, not ${quote(value)}.`);
}

/**
 * @template {object} T
 * @param {T | undefined} options
 * @param {string[]} known
 * @returns {Partial<T>}
 */
export function toOptions(options, known) {
  if (options === undefined) return {};
  if (typeof options !== "object" || !options || Array.isArray(options)) {
    throw refusal("The options", "an object", options);
  }
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown === undefined) return options;
  throw failure("option", `Unknown option ${quote(unknown)}. Use one of: ${known.join(", ")}.`);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function toName(name, value) {
  if (value == null) return undefined;
  if (typeof value !== "string" || value.length > 40) throw refusal(name, "a name", value);
  return value;
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} most
 * @param {number} [least]
 */
export function toInteger(name, value, most, least = 0) {
  const whole = typeof value === "number" && Number.isInteger(value);
  if (whole && value >= least && value <= most) return value;
  throw refusal(name, `a whole number from ${least} to ${most}`, value);
}

/**
 * Rounds down, and clamps to the positions that a number holds exactly.
 * @param {unknown} value
 */
export function toPosition(value) {
  if (typeof value !== "number" || Number.isNaN(value))
    throw refusal("A position", "a number", value);
  return Math.min(Math.max(Math.floor(value), 0), Number.MAX_SAFE_INTEGER);
}

/** @param {unknown} value */
export function toBudget(value = Infinity) {
  if (typeof value === "number" && !Number.isNaN(value)) return Math.max(value, 0);
  throw refusal("budgetMs", "a number of milliseconds", value);
}

/**
 * @param {unknown} input
 * @returns {input is Text}
 */
function isText(input) {
  const isBuffer = Object.prototype.toString.call(input) === "[object ArrayBuffer]";
  return typeof input === "string" || isBuffer || ArrayBuffer.isView(input);
}

/** @param {unknown} input */
export function toText(input) {
  assertLoaded();
  if (!isText(input)) throw refusal("The input", "text or a file's bytes", input);
  // Refused here too, so that it is never copied into wasm memory, which cannot shrink.
  const limit = glue.maxInputBytes();
  if ((typeof input === "string" ? input.length : input.byteLength) > limit) {
    throw failure("too-large", `The input is over the limit of ${limit / 2 ** 20} MB.`);
  }
  if (typeof input === "string") return input;
  const bytes = ArrayBuffer.isView(input)
    ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
    : new Uint8Array(input);
  return new TextDecoder(glue.encodingOf(bytes.subarray(0, 3))).decode(bytes);
}

/**
 * A puzzle as the glue's functions take it.
 * @param {PuzzleInput} input
 * @param {unknown} [box] Overrides the puzzle's own.
 * @returns {[size: number, cells: Uint8Array, box: string | undefined]}
 */
export function toPuzzle(input, box) {
  assertLoaded();
  /** @type {any} */
  let puzzle = isText(input) ? glue.parseOne(toText(input)) : input;
  // `parse` returns a list, and a list of one leaves no doubt.
  if (Array.isArray(puzzle) && puzzle.length === 1) puzzle = puzzle[0];
  if (typeof puzzle?.cells?.length !== "number") {
    throw refusal("The puzzle", "text, or one { size, cells } from parse", input);
  }
  const size = toInteger("size", puzzle.size, 16, 4);
  const count = puzzle.cells.length;
  if (count !== size * size) throw refusal("The number of cells", String(size * size), count);
  const cells =
    puzzle.cells instanceof Uint8Array
      ? puzzle.cells
      : Uint8Array.from({ length: count }, (_, at) =>
          toInteger(`cells[${at}]`, puzzle.cells[at], size),
        );
  return [size, cells, toName("box", box ?? puzzle.box)];
}
