// The statements of a typed program that may write to a board.
import { isDamaged, variablesAt } from "./source.js";

/**
 * @import { Node } from "../tree.js"
 * @typedef {{ node: Node, holder: Node, key: Node }} Subscript
 */

const MOST_NAMES = 3;

/**
 * @param {Node} node
 * @returns {Subscript | undefined} For `holder[key]`, or `holder.at(key)`.
 */
export function subscriptOf(node) {
  const [first, second] = node.parts;
  if (node.is("index") && second) return { node, holder: first, key: second };
  const isAt = node.callee === "at" && first.is("member") && node.args.length === 1;
  return isAt ? { node, holder: first.parts[0], key: node.args[0] } : undefined;
}

/**
 * @param {Node} target
 * @returns {Node[]} What it is a part of, and so on: `a[i].b`, `a[i]`, `a`.
 */
export function holdersOf(target) {
  const { bare } = target;
  const holder = subscriptOf(bare)?.holder ?? (bare.is("member") ? bare.parts[0] : undefined);
  return [bare, ...(holder ? holdersOf(holder) : [])];
}

/** @param {Node} node What it changes, if it is an assignment or a swap. */
export function targetsOf(node) {
  if (node.is("assign", "update")) return node.parts.slice(0, 1);
  return node.callee === "swap" && node.args.length === 2 ? node.args : [];
}

/** @param {Node} node Whether it can be written a second time, on one line, with no effect. */
export const isRepeatable = (node) =>
  !isDamaged(node) &&
  !/[\n{]|\/\//.test(node.text) &&
  !node.all.some(
    (one) =>
      one.is("assign", "update", "function") ||
      (one.is("call") &&
        (one.parts.length < 2 || /rand|pop|poll|next|read|remove/i.test(one.callee))),
  );

/**
 * The variables to show beside a store: its indices, and then what it writes.
 * @param {Node} store
 */
export function namesIn(store) {
  const scalars = variablesAt(store).filter(({ isScalar }) => isScalar);
  const names = store.find("name").map(({ text }) => text);
  const shown = names.filter((name) => scalars.some((one) => one.name === name));
  return [...new Set(shown)].slice(0, MOST_NAMES);
}

/** @param {Node} store Whether it is `to[i][j] = from[i][j]`, which is one step of copying a board. */
export function isCopying(store) {
  const keysOf = (/** @type {Node} */ side) =>
    holdersOf(side).flatMap((one) => subscriptOf(one)?.key.text ?? []);
  const [to, from] = store.is("assign") ? store.parts.map(keysOf) : [];
  return Boolean(to?.length) && `${to}` === `${from}`;
}
