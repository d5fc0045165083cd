// The address of embed.html. Version 1 is a plain query, which can be written by hand. Version 2
// holds the figure in its fragment, which no server sees, and so none can refuse as too long.
import { failure, quote } from "../errors.js";
import { packText, seal, unpackText, verify } from "./fragment.js";
import { readQuery, writeQuery } from "./query.js";

/** @import { Figure } from "./query.js" */

/**
 * The version stands before the fragment, so that an address that has lost all of it is still refused.
 * @param {Figure} figure A homework's `id` goes into the query, because a student's work is stored by the page's query.
 * @throws If it would be too long to open.
 */
export function writeAddress({ attributes: { id, ...attributes }, ...figure }) {
  const query = new URLSearchParams({ v: "2", ...(id && { homework: id }) });
  return `embed.html?${query}#${seal({ figure: packText(writeQuery({ ...figure, attributes })) })}`;
}

/**
 * @param {{ search: string, hash: string }} address
 * @returns {Figure}
 */
export function readAddress({ search, hash }) {
  const version = new URLSearchParams(search).get("v") ?? "1";
  const plain = readQuery(search);
  const fields = new URLSearchParams(hash.slice(1));
  if (!["1", "2"].includes(version)) {
    throw failure(
      "option",
      `This address is in format ${quote(version)}, and this copy of Sudoku Stepper reads up to format 2.`,
    );
  }
  if (version === "1" && !fields.has("figure")) return plain;
  try {
    verify([...fields]);
    const figure = readQuery(unpackText(fields.get("figure") ?? ""));
    return { ...figure, attributes: { ...figure.attributes, ...plain.attributes } };
  } catch (error) {
    throw failure("parse", `This address could not be opened. ${Object(error).message}`);
  }
}
