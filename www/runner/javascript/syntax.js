// Reading a program, and small questions about its syntax tree.
import { parse } from "acorn";
import { full } from "acorn-walk";

/**
 * @import { AnyNode, Program } from "acorn"
 * @typedef {AnyNode & Record<string, any>} Node Fields are read where the type has been checked.
 */

/**
 * A script may use `import` and `export` and yet rely on sloppy mode, as it would under a bundler.
 * @param {string} source
 * @returns {Program}
 */
export function parseProgram(source) {
  return parse(source, {
    ecmaVersion: "latest",
    locations: true,
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
  });
}

/** @param {Node} node */
export const lineOf = (node) => node.loc?.start.line ?? 0;

/** @param {Node} node */
export const isFunction = (node) => /Function/.test(node.type);

/**
 * The last name of `solve` or `this.solve`.
 * @param {Node | null | undefined} node
 * @returns {string | undefined}
 */
export function nameOf(node) {
  if (node?.type === "MemberExpression") return node.computed ? undefined : nameOf(node.property);
  return node?.name;
}

/**
 * @param {Node} node
 * @returns {Node[]} It and all under it, inner ones first.
 */
export function nodesIn(node) {
  /** @type {Node[]} */
  const nodes = [];
  full(node, (one) => void nodes.push(one));
  return nodes;
}

/**
 * The names that a call calls, or is handed.
 * @param {Node} node
 * @returns {string[]}
 */
export function calledBy(node) {
  if (node.type !== "CallExpression" && node.type !== "NewExpression") return [];
  const callee = /** @type {Node} */ (node.callee);
  const isIndirect = ["call", "apply", "bind"].includes(nameOf(callee) ?? "");
  return [isIndirect ? callee.object : callee, ...node.arguments].flatMap(
    (one) => nameOf(one) ?? [],
  );
}

/**
 * The elements and fields that a node assigns to.
 * @param {Node} node
 * @returns {Node[]}
 */
export function storesOf(node) {
  /** @type {Node[]} */
  let targets = [];
  if (node.type === "UpdateExpression") targets = [node.argument];
  if (node.type === "AssignmentExpression") {
    const left = /** @type {Node} */ (node.left);
    targets = left.elements ?? [left];
  }
  if (node.type === "CallExpression" && nameOf(node.callee) === "splice") targets = [node.callee];
  return targets.filter((target) => target?.type === "MemberExpression");
}

/**
 * What a function or an object is called where it is defined.
 * @param {Node[]} path From the program to the node.
 * @returns {string | undefined}
 */
export function givenName(path) {
  const [parent, node] = path.slice(-2);
  if (parent.type === "ExportDefaultDeclaration") return node.id?.name ?? "default";
  if (parent.type === "MethodDefinition" && parent.kind === "constructor")
    return givenName(path.slice(0, -3));
  const holder = parent.init === node ? parent.id : parent.right === node ? parent.left : null;
  const key = parent.value === node ? parent.key : null;
  return nameOf(holder ?? key) ?? node.id?.name;
}

/**
 * The function without a name that a top-level statement calls at once, as in `(function () {})()`.
 * @param {Node} statement
 * @returns {{ call: Node, wrapper: Node } | undefined}
 */
export function wrapperIn(statement) {
  const { declarations, expression } = statement.declaration ?? statement;
  const value = declarations?.length === 1 ? declarations[0].init : expression;
  const call = value?.right ?? value?.argument ?? value;
  if (call?.type !== "CallExpression") return;
  const wrapper = nameOf(call.callee) === "call" ? call.callee.object : call.callee;
  if (wrapper && isFunction(wrapper) && !wrapper.id && !wrapper.expression)
    return { call, wrapper };
}

/** A loop that has few cheap turns would pay more for being counted than for its work. */
const LONGEST_SHORT_LOOP = 16;

/**
 * Whether a loop plainly counts up a small way, as in `for (let i = 0; i < 9; i++)` or
 * `for (let r = top; r < top + 3; r++)`.
 * @param {Node} loop
 */
export function isShortLoop({ init, test, update, body }) {
  const first = init?.kind === "let" && init.declarations[0];
  if (!first || !test?.operator?.startsWith("<")) return false;
  const [counter, start] = [first.id.name, first.init?.name];
  const countsUp = update?.operator === "++" && update.argument.name === counter;
  const isFromStart = start && test.right.operator === "+" && test.right.left.name === start;
  const isTouched = (/** @type {Node} */ node) =>
    /^(Update|Assignment)Expression$/.test(node.type) &&
    [counter, start ?? counter].includes((node.argument ?? node.left).name);
  return (
    countsUp &&
    test.left.name === counter &&
    (isFromStart ? test.right.right : test.right).value <= LONGEST_SHORT_LOOP &&
    !nodesIn(body).some(isTouched)
  );
}
