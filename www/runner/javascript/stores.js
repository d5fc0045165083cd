// What the text of a store shows about the thing that is stored in.
import { isFunction, nameOf } from "./syntax.js";

/** @import { Node } from "./syntax.js" */

/**
 * The constant that `a = b = true` assigns.
 * @type {(node: Node) => unknown}
 */
export const constantSetBy = (node) =>
  node.operator === "=" ? constantSetBy(node.right) : node.value;

/**
 * `this.board`, in `this.board[row][col].value`.
 * @param {Node} target
 */
export function rootOf(target) {
  let root = target.object;
  let node = root;
  for (; node.type === "MemberExpression"; node = node.object)
    if (node.computed) root = node.object;
  return /^(Identifier|ThisExpression)$/.test(node.type) ? /** @type {Node} */ (root) : null;
}

/**
 * What the loops around a node take a variable from: `board`, for a cell of one of its rows.
 * @param {Node} variable
 * @param {Node[]} path
 * @returns {Node}
 */
export function sourceOf(variable, path) {
  let source = variable;
  for (let at = path.length - 1; at > 0 && source.type === "Identifier"; at--) {
    const [parent, node] = [path[at - 1], path[at]];
    const isEach = isFunction(node) && nameOf(parent.callee) === "forEach";
    const bound = isEach
      ? node.params[0]
      : /ForOf/.test(node.type) && (node.left.declarations?.[0].id ?? node.left);
    if (bound?.name !== source.name) continue;
    const items = rootOf(isEach ? parent.callee : /** @type {Node} */ ({ object: node.right }));
    // Only an arrow function shares its caller's `this`.
    const hasOwnThis = path.slice(at).some(({ type }) => /^Function/.test(type));
    if (!items || (hasOwnThis && items.type !== "Identifier")) break;
    source = items;
  }
  return source;
}

/**
 * The variable whose rows the statement just before has copied: `board`, for a store in `next[r][c]`
 * that follows `const next = board.map((row) => [...row])`, or the same with `row.slice()`.
 * @param {Node} target
 * @param {Node[]} path From the program to the store.
 * @returns {string | undefined}
 */
export function copiedBefore(target, path) {
  const [block, statement] = path.slice(-3);
  /** @type {Node[]} */
  const statements = block?.type === "BlockStatement" ? block.body : [];
  const before = statements[statements.indexOf(statement) - 1];
  const { id, init } = before?.declarations?.at(-1) ?? {};
  const isInCopy = id?.name && target.object.object?.name === id.name;
  if (statement?.type !== "ExpressionStatement" || !isInCopy || nameOf(init?.callee) !== "map")
    return;
  const { params, body } = init.arguments[0] ?? {};
  const isSliced = nameOf(body?.callee) === "slice" && !body.arguments.length;
  const row = isSliced
    ? body.callee.object
    : body?.elements?.length === 1 &&
      body.elements[0]?.type === "SpreadElement" &&
      body.elements[0].argument;
  return row?.name && row.name === params[0]?.name ? init.callee.object?.name : undefined;
}
