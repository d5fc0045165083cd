// The query of embed.html: the element's attributes, and `frame=AT:TEXT` for each caption.
import { failure, quote } from "../errors.js";

const VERSION = "1";
export const HEIGHT_MESSAGE = "sudoku-stepper:height";

/**
 * @typedef {{ at: string, text: string }} Caption
 * @typedef {{ attributes: Record<string, string>, captions: Caption[] }} Figure One widget, whole.
 */

/** @param {Figure} figure */
export function writeQuery({ attributes, captions }) {
  const query = new URLSearchParams({ v: VERSION, ...attributes });
  for (const { at, text } of captions) query.append("frame", `${at}:${text}`);
  return String(query);
}

/**
 * @param {string} search
 * @param {string[]} names The element's attributes. Other parameters are ignored.
 * @returns {Figure}
 */
export function readQuery(search, names) {
  const query = new URLSearchParams(search);
  const version = query.get("v") ?? VERSION;
  if (version !== VERSION) {
    throw failure(
      "option",
      `This address is in format ${quote(version)}, and this copy of Sudoku Stepper reads only format ${VERSION}.`,
    );
  }
  const captions = query.getAll("frame").map((frame) => {
    const [at, ...text] = frame.split(":");
    return { at, text: text.join(":") };
  });
  return {
    attributes: Object.fromEntries([...query].filter(([name]) => names.includes(name))),
    captions,
  };
}

/** @param {Caption} caption */
export function frameElement({ at, text }) {
  const frame = document.createElement("sudoku-frame");
  frame.setAttribute("at", at);
  frame.textContent = text;
  return frame;
}

/** @param {Figure} figure */
export function stepperElement({ attributes, captions }) {
  const stepper = document.createElement("sudoku-stepper");
  for (const [name, value] of Object.entries(attributes)) stepper.setAttribute(name, value);
  stepper.append(...captions.map(frameElement));
  return stepper;
}
