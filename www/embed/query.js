// A figure as a query: the element's attributes, `frame=AT:TEXT` for each caption, and `code`.
import { ATTRIBUTES } from "../options/attributes.js";

export const HEIGHT_MESSAGE = "sudoku-stepper:height";

/**
 * @typedef {{ at: string, text: string }} Caption
 * @typedef {{ attributes: Record<string, string>, captions: Caption[], code?: string }} Figure
 *   One widget, whole. `code` is the author's listing.
 */

/** @param {Figure} figure */
export function writeQuery({ attributes, captions, code }) {
  const query = new URLSearchParams({ ...attributes, ...(code && { code }) });
  for (const { at, text } of captions) query.append("frame", `${at}:${text}`);
  return String(query);
}

/**
 * @param {string} search Parameters that are no attribute are ignored.
 * @returns {Figure}
 */
export function readQuery(search) {
  const query = new URLSearchParams(search);
  const captions = query.getAll("frame").map((frame) => {
    const [at, ...text] = frame.split(":");
    return { at, text: text.join(":") };
  });
  return {
    attributes: Object.fromEntries([...query].filter(([name]) => Object.hasOwn(ATTRIBUTES, name))),
    captions,
    code: query.get("code") ?? undefined,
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
export function stepperElement({ attributes, captions, code }) {
  const stepper = Object.assign(document.createElement("sudoku-stepper"), code && { code });
  for (const [name, value] of Object.entries(attributes)) stepper.setAttribute(name, value);
  stepper.append(...captions.map(frameElement));
  return stepper;
}
