// A program's syntax tree, in terms that all the languages share.

/** @import { Dialect, Kind } from "./dialect.js" */

export class Node {
  /** @type {Node[]} Without comments. */
  children = [];
  /** @type {Node[] | undefined} */
  #all;

  /**
   * @param {Kind} kind
   * @param {{ name: string, from: number, to: number }} place As the parser has it.
   * @param {Node | null} parent
   * @param {string} source
   */
  constructor(kind, { name, from, to }, parent, source) {
    this.kind = kind;
    this.type = name;
    this.from = from;
    this.to = to;
    this.parent = parent;
    this.source = source;
  }

  get text() {
    return this.source.slice(this.from, this.to);
  }

  /** Its children, but for keywords and punctuation. */
  get parts() {
    return this.children.filter(({ kind }) => kind !== "token");
  }

  /** @returns {Node[]} It and everything under it, in the order of the text. */
  get all() {
    return (this.#all ??= [this, ...this.children.flatMap((child) => child.all)]);
  }

  /** @returns {Node[]} The nearest first. */
  get ancestors() {
    return this.parent ? [this.parent, ...this.parent.ancestors] : [];
  }

  /** What stands between its first two parts, as `<=` or `not in`. */
  get operator() {
    const [left, right] = this.parts;
    const tokens = this.children.filter(({ from }) => from >= left?.to && from < right?.from);
    const [from, to] = [tokens[0]?.from ?? this.to, tokens.at(-1)?.to ?? this.to];
    return { from, to, text: this.source.slice(from, to) };
  }

  /** @returns {Node} The function that it is in, or else the whole program. */
  get scope() {
    return this.around("function") ?? this.ancestors.at(-1) ?? this;
  }

  /** Whether it is one of a block's statements, or the one that an `if` or a loop has in place of a block. */
  get isStatement() {
    return /^(if|loop|return|break|continue|statement|declaration|test)$/.test(this.kind);
  }

  /** @returns {Node | undefined} The statement that it is, or is in. */
  get statement() {
    return [this, ...this.ancestors].find((one) => one.isStatement);
  }

  /** @returns {Node} Without any brackets around it. */
  get bare() {
    return this.kind === "brackets" && this.parts.length === 1 ? this.parts[0].bare : this;
  }

  /** @returns {string} The last name of a call's `solve` or `self.solve`. */
  get callee() {
    const [called] = this.kind === "call" ? this.parts : [];
    return (called?.kind === "member" ? called.parts.at(-1) : called)?.text ?? "";
  }

  /** Those of a call. */
  get args() {
    return this.parts.find(({ kind }) => kind === "arguments")?.parts ?? [];
  }

  /** @param {Kind[]} kinds */
  is(...kinds) {
    return kinds.includes(this.kind);
  }

  /** @param {Kind[]} kinds */
  around(...kinds) {
    return this.ancestors.find((one) => one.is(...kinds));
  }

  /** @param {Kind[]} kinds */
  find(...kinds) {
    return this.all.filter((one) => one.is(...kinds));
  }

  /** @param {Node} other */
  contains(other) {
    return other.from >= this.from && other.to <= this.to;
  }

  /** @param {number} offset Among its parent's parts. */
  sibling(offset) {
    const parts = this.parent?.parts ?? [];
    return parts.includes(this) ? parts[parts.indexOf(this) + offset] : undefined;
  }
}

/**
 * @param {string} source It may have syntax errors.
 * @param {import("@lezer/common").Tree} parsed
 * @param {Dialect} dialect
 */
export function treeOf(source, parsed, { kinds, refine }) {
  /** @type {(syntax: import("@lezer/common").SyntaxNode, parent: Node) => void} */
  function addChildren(syntax, parent) {
    for (let child = syntax.firstChild; child; child = child.nextSibling) {
      const usual = child.type.isError ? "error" : child.firstChild ? "other" : "token";
      const kind = Object.hasOwn(kinds, child.name) ? kinds[child.name] : usual;
      if (kind === "transparent") addChildren(child, parent);
      else if (kind !== "comment") parent.children.push(childOf(child, kind, parent));
    }
  }
  /** @type {typeof nodeOf} In some languages an assignment is an expression, so all are put inside a statement. */
  function childOf(syntax, kind, parent) {
    if (!parent?.is("block") || (kind !== "assign" && kind !== "update"))
      return nodeOf(syntax, kind, parent);
    const statement = new Node("statement", syntax, parent, source);
    statement.children.push(nodeOf(syntax, kind, statement));
    statement.to = statement.children[0].to;
    return statement;
  }
  /** @type {(syntax: import("@lezer/common").SyntaxNode, kind: Kind, parent: Node | null) => Node} */
  function nodeOf(syntax, kind, parent) {
    const node = new Node(kind, syntax, parent, source);
    addChildren(syntax, node);
    // An indented block takes in the blank lines and comments after it.
    if (kind !== "string") node.to = node.children.at(-1)?.to ?? node.to;
    return node;
  }
  const root = nodeOf(parsed.topNode, "block", null);
  for (const node of root.all) node.kind = refine(node) ?? node.kind;
  return root;
}
