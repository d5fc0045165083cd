// Makes a module or a script the body of a function and, when one function is to be called, takes
// out the driver.
import { fullAncestor } from "acorn-walk";
import { DRIVER_NAMES } from "./outline.js";
import { isFunction, nameOf, nodesIn, wrapperIn } from "./syntax.js";

/**
 * @import MagicString from "magic-string"
 * @import { Node } from "./syntax.js"
 */

/**
 * The names that a function or the program declares, in any of its blocks.
 * @param {Node} scope
 * @returns {string[]}
 */
function declaredIn(scope) {
  /** @type {Set<string>} */
  const names = new Set();
  fullAncestor(scope, (/** @type {Node} */ node, _, /** @type {Node[]} */ path) => {
    const inner = path.slice(1, -1);
    if (inner.some(isFunction)) return;
    if (/^(Function|Class)Declaration$/.test(node.type) && node !== scope && node.id)
      names.add(node.id.name);
    const patterns =
      node === scope ? (node.params ?? []) : node.type === "VariableDeclarator" ? [node.id] : [];
    for (const pattern of patterns) for (const name of boundBy(pattern)) names.add(name);
  });
  return [...names];
}

/**
 * @param {Node | null} pattern
 * @returns {string[]}
 */
function boundBy(pattern) {
  if (!pattern || pattern.type === "Identifier") return pattern ? [pattern.name] : [];
  const { elements, properties, value, left, argument } = pattern;
  return (elements ?? properties ?? [value ?? left ?? argument]).flatMap(boundBy);
}

/**
 * @param {Node} tree
 * @param {MagicString} text
 * @param {((call: Node) => boolean) | null} skips Whether a call belongs to the driver. Null to keep it.
 */
export function rewriteTopLevel(tree, text, skips) {
  if (text.original.startsWith("#!")) text.update(0, 2, "//");
  for (const statement of tree.body) {
    if (/^(Import|Export)/.test(statement.type)) unmodule(statement, text);
    const own = statement.declaration ?? statement;
    if (!skips) continue;
    const wrapped = wrapperIn(own);
    if (wrapped) open(own, wrapped, text, skips);
    else guard(own, text, skips);
  }
}

/**
 * The text that lets a run read the names of a function or of the program.
 * @param {Node} scope
 */
export const exposing = (scope) => `__expose(${readersOf(scope)});`;

/**
 * The text that lets a run put rows in a variable. A list is filled, since it may be a constant.
 * @param {string} name
 */
export const lending = (name) =>
  `__lend(__rows=>Array.isArray(${name})?(${name}.splice(0,Infinity,...__rows),${name}):${name}=__rows);`;

/**
 * The text of a list with each name of a scope, and a function that reads it.
 * @param {Node} scope
 */
export const readersOf = (scope) =>
  `[${declaredIn(scope).map((name) => `["${name}",()=>${name}]`)}]`;

/**
 * Treats the body of a function that is called at once as more of the top level.
 * @param {Node} statement
 * @param {{ call: Node, wrapper: Node }} wrapped
 * @param {MagicString} text
 * @param {(call: Node) => boolean} skips
 */
function open(statement, { call, wrapper }, text, skips) {
  /** @type {Node[]} */
  const body = wrapper.body.body;
  const start = body.findLast(({ directive }) => directive)?.end ?? wrapper.body.start + 1;
  text.appendLeft(start, `;${exposing(wrapper)}`);
  for (const inner of body) if (!inner.directive) guard(inner, text, skips);
  // It is often handed `window`, or a part of it, to hang its functions on.
  for (const part of call.arguments)
    if (!/Spread|Await/.test(part.type))
      text.prependRight(part.start, "__attempt(()=>(").appendLeft(part.end, "))");
  if (statement.type === "ExpressionStatement")
    text.prependRight(statement.start, "try{").appendLeft(statement.end, "}catch{}");
}

/**
 * @param {Node} statement
 * @param {MagicString} text
 */
function unmodule(statement, text) {
  const { start, declaration, source, specifiers = [] } = statement;
  const end = declaration?.start ?? statement.end;
  const lineEnds = text.original.slice(start, end).replace(/[^\n]/g, "");
  let plain = "";
  if (statement.type === "ImportDeclaration") {
    const module = `require(${source.raw})`;
    const bind = (/** @type {Node} */ { local, imported }) =>
      `const ${local.name}=${module}${imported ? `.${imported.name}` : ""};`;
    plain = `${module};${specifiers.map(bind).join("")}`;
  } else if (statement.type === "ExportDefaultDeclaration" && !declaration.id) {
    plain = "exports.default=";
  }
  text.update(start, end, `;${plain}${lineEnds}`);
}

/**
 * What is left of the top level may fail for want of the driver, and is let fail.
 * @param {Node} statement
 * @param {MagicString} text
 * @param {(call: Node) => boolean} skips
 */
function guard(statement, text, skips) {
  if (/^(Import|Export|Function|Class)/.test(statement.type)) return;
  /** @param {Node} part */
  function isDriver(part) {
    // A function's body runs later, unless the function is being called or handed to a call.
    const isCall = (part.expression ?? part).type === "CallExpression";
    const deferred = new Set(isCall ? [] : nodesIn(part).filter(isFunction).flatMap(nodesIn));
    const runs = nodesIn(part).filter((node) => !deferred.has(node));
    return runs.some((node) => skips(node) || DRIVER_NAMES.includes(nameOf(node) ?? ""));
  }
  /** @type {(node: Node, before: string, after: string) => void} */
  const wrap = (node, before, after) =>
    void text.prependRight(node.start, before).appendLeft(node.end, after);

  if (statement.type !== "VariableDeclaration") {
    if (!statement.type.endsWith("Statement")) return;
    if (isDriver(statement)) wrap(statement, "if(0){", "}");
    else wrap(statement, "try{", "}catch{}");
    return;
  }
  for (const { init } of statement.declarations) {
    if (!init || isFunction(init) || init.type === "ClassExpression") continue;
    const waits = nodesIn(init).some(({ type }) => type === "AwaitExpression");
    if (isDriver(init)) wrap(init, "(0?(", "):[])");
    else if (!waits) wrap(init, "__attempt(()=>(", "))");
  }
}
