// Edits of a program's text that keep its layout and its comments.
import { lineFinder } from "../tree.js";

/**
 * @import { Node } from "../tree.js"
 *
 * @typedef {{ from: number, to: number, insert: string }} Edit
 */

/**
 * @param {string} source
 * @param {Edit[]} edits
 * @returns {string | null} Null if two of them overlap.
 */
export function applyEdits(source, edits) {
  let [text, done] = ["", 0];
  for (const { from, to, insert } of edits.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    if (from < done) return null;
    [text, done] = [text + source.slice(done, from) + insert, to];
  }
  return text + source.slice(done);
}

export class Layout {
  #lineStarts;
  #hasBraces;
  #newline;

  /**
   * @param {Node} root
   * @param {boolean} hasBraces
   * @param {string} usualIndent For a program that has none.
   */
  constructor(root, hasBraces, usualIndent) {
    const { source } = root;
    this.root = root;
    this.source = source;
    this.lineAt = lineFinder(source);
    this.#hasBraces = hasBraces;
    this.#lineStarts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)];
    this.#newline = source.includes("\r\n") ? "\r\n" : "\n";
    const statements = root.all.filter((node) => node.isStatement);
    const indents = statements.map((one) => this.indentOf(one)).filter(Boolean);
    const steps = indents.map((one, at) => one.slice(indents[at - 1]?.length ?? 0)).filter(Boolean);
    /** One level. */
    this.indent =
      steps.sort((one, other) => one.length - other.length)[steps.length >> 2] ?? usualIndent;
    const ended = statements.filter(({ text }) => text.endsWith(";"));
    this.semicolon = hasBraces && ended.length > statements.length / 4 ? ";" : "";
  }

  /**
   * @param {number} line
   * @returns {{ from: number, to: number, text: string } | undefined} Without its line break.
   */
  line(line) {
    const from = this.#lineStarts[line - 1];
    if (from === undefined) return undefined;
    const text = this.source.slice(from, this.#lineStarts[line]).replace(/\r?\n$/, "");
    return { from, to: from + text.length, text };
  }

  /** @param {{ from: number }} node */
  indentOf({ from }) {
    const start = this.#lineStarts[this.lineAt(from) - 1];
    return /^[ \t]*/.exec(this.source.slice(start, from))?.[0] ?? "";
  }

  /** @param {number} offset The end of its line, if only a comment is left on that. */
  #endFrom(offset) {
    const [rest] = /^[^\r\n]*/.exec(this.source.slice(offset, offset + 500)) ?? [""];
    return /^\s*($|#|\/\/)/.test(rest) ? offset + rest.length : offset;
  }

  /** @param {Node} node */
  #beginsLine(node) {
    return node.from - this.indentOf(node).length === this.#lineStarts[this.lineAt(node.from) - 1];
  }

  /**
   * The text of some statements in a row, as it would be with no indent.
   * @param {Node} first
   * @param {Node} [last]
   */
  textOf(first, last = first) {
    const lines = this.source.slice(first.from, this.#endFrom(last.to)).split(/\r?\n/);
    const indent = this.indentOf(first);
    return lines
      .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line))
      .join("\n");
  }

  /**
   * @param {string} text
   * @param {Node} node Later lines of the text get its indent.
   */
  indented(text, node) {
    return text.replaceAll("\n", `${this.#newline}${this.indentOf(node)}`);
  }

  /**
   * Puts statements beside another, in its block. If it stands in place of a block, it is given one.
   * @param {"before" | "after"} side
   * @param {Node} anchor
   * @param {string} text
   * @returns {Edit[]}
   */
  insert(side, anchor, text) {
    const { parent, from } = anchor;
    const end = this.#endFrom(anchor.to);
    if (parent && (!parent.is("block") || (!this.#beginsLine(anchor) && !this.#hasBraces))) {
      const header = parent.is("block") ? (parent.parent ?? parent) : parent;
      const both = side === "after" ? [this.textOf(anchor), text] : [text, this.textOf(anchor)];
      const body = `\n${both.join("\n")}`.replaceAll("\n", `\n${this.indent}`);
      const start = from - (/\s*$/.exec(this.source.slice(0, from))?.[0].length ?? 0);
      const block = this.#hasBraces ? ` {${body}\n}` : body;
      return [{ from: start, to: end, insert: this.indented(block, header) }];
    }
    return side === "after"
      ? [{ from: end, to: end, insert: this.indented(`\n${text}`, anchor) }]
      : [{ from, to: from, insert: this.indented(`${text}\n`, anchor) }];
  }

  /**
   * Takes out some statements in a row, and their lines if nothing else is on them.
   * @param {Node} first
   * @param {Node} [last]
   * @returns {Edit[]}
   */
  remove(first, last = first) {
    const gap = /[ \t]*(\r?\n[ \t]*)?$/.exec(
      this.source.slice(Math.max(0, first.from - 200), first.from),
    );
    return [{ from: first.from - (gap?.[0].length ?? 0), to: this.#endFrom(last.to), insert: "" }];
  }
}
