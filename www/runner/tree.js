// A program's syntax tree, in terms that all the languages share.

/**
 * @import { SyntaxNode } from "@lezer/common"
 *
 * @typedef {"function" | "class" | "params" | "block" | "if" | "loop" | "return" | "break" | "continue"
 *   | "statement" | "declaration" | "test" | "import"
 *   | "assign" | "update" | "binary" | "unary" | "choice" | "call" | "arguments" | "index" | "member" | "list" | "comprehension" | "brackets"
 *   | "name" | "definition" | "property" | "number" | "string" | "boolean" | "null"
 *   | "comment" | "error" | "token" | "other"} Kind
 *   A `test` is an assertion or a throw. A `definition` is a name where it is declared or assigned to.
 *   A `token` is a keyword, an operator or punctuation.
 *
 * @typedef {object} Grammar
 * @property {(source: string) => import("@lezer/common").Tree} parse
 * @property {Record<string, Kind | "transparent">} kinds By the parser's name for a node. The children
 *   of a transparent node count as its parent's.
 * @property {(node: Node) => Kind | undefined} refine For what the parser's name alone doesn't say. Parents come first.
 * @property {boolean} hasBraces
 */

export class Node {
  /** @type {Node[]} Without comments. */
  children = [];
  /** @type {Node[] | undefined} */
  #all;

  /**
   * @param {Kind} kind
   * @param {SyntaxNode} syntax As the parser has it.
   * @param {Node | null} parent
   * @param {string} source
   */
  constructor(kind, syntax, parent, source) {
    const { name, from, to } = syntax;
    this.syntax = syntax;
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
    // Some parsers make no node of an equals sign.
    const sign = right && !tokens.length ? this.source.indexOf("=", left.to) : -1;
    const isSign = sign >= 0 && sign < right.from;
    const [from, to] = isSign
      ? [sign, sign + 1]
      : [tokens[0]?.from ?? this.to, tokens.at(-1)?.to ?? this.to];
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
    const called =
      this.kind === "call" ? this.parts.at(this.parts.at(-1)?.is("arguments") ? -2 : 0) : undefined;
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
 * @param {Grammar} grammar
 */
export function treeOf(source, { parse, kinds, refine, hasBraces }) {
  /** @type {(syntax: SyntaxNode, parent: Node) => void} */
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
  /** @type {(syntax: SyntaxNode, kind: Kind, parent: Node | null) => Node} */
  function nodeOf(syntax, kind, parent) {
    const node = new Node(kind, syntax, parent, source);
    addChildren(syntax, node);
    // An indented block takes in the blank lines and comments after it.
    if (!hasBraces && kind !== "string") node.to = node.children.at(-1)?.to ?? node.to;
    return node;
  }
  const root = nodeOf(parse(source).topNode, "block", null);
  for (const node of root.all) node.kind = refine(node) ?? node.kind;
  return root;
}

/**
 * @param {string} source
 * @returns {(offset: number) => number} Gives the number of the line that an offset is in.
 */
export function lineFinder(source) {
  const starts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)];
  return (offset) => starts.findLastIndex((start) => start <= offset) + 1;
}
