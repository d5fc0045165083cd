// Finds the author's code block, and reads its text.
import { quote } from "../errors.js";
import { linesOf, textOf } from "../listings/author.js";
import { piecesOf } from "../listings/block.js";

/**
 * @import { AuthorCode } from "../listings/author.js"
 * @import { Words } from "../wording/words.js"
 */

/**
 * @param {HTMLElement} host
 * @returns {Element | null | undefined} Null if it is named, and not there.
 */
function blockOf(host) {
  const id = host.getAttribute("listing");
  const root = /** @type {Partial<Document>} */ (host.getRootNode());
  const holder = id ? (root.getElementById?.(id) ?? null) : host;
  // The last, since a table of line numbers has one of its own.
  return holder && ([...holder.querySelectorAll("pre")].at(-1) ?? (id ? holder : undefined));
}

/**
 * Changes when the block has to be read again: highlighters come late, and themes are switched.
 * @param {HTMLElement} host
 */
export function stampOf(host) {
  const block = blockOf(host);
  const samples = block && [block, ...block.querySelectorAll("span")].slice(0, 9);
  return `${block?.textContent}${samples?.map((one) => getComputedStyle(one).color)}`;
}

/**
 * @param {HTMLElement} host
 * @param {Words} words
 * @returns {AuthorCode | undefined}
 */
export function readAuthorCode(host, words) {
  const block = blockOf(host);
  const isMissing = block === null && host.ownerDocument.readyState !== "loading";
  const id = quote(host.getAttribute("listing"));
  if (!block)
    return isMissing ? { text: "", fault: words.say("listing.missing", { id }) } : undefined;

  const lines = linesOf(piecesOf(block).map(([text]) => ["", text]));
  const lost = [...block.querySelectorAll("*")].find((one) => /Unknown/.test(one.constructor.name));
  const fault = lost && words.say("listing.markup", { tag: lost.localName });
  return { text: `${lines.map(textOf).join("\n")}\n`, block, fault };
}
