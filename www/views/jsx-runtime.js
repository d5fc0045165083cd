// Preact's JSX, with one rule added: each text has an element to itself, and is set as a whole.
// A page translator swaps text nodes for its own, and changes to the nodes that it took would not show.
import { Fragment, jsx as create } from "preact/jsx-runtime";

/** @import { ComponentChildren } from "preact" */

/** @param {unknown} child */
const isText = (child) => typeof child === "string" || typeof child === "number";

/**
 * @param {ComponentChildren} child
 * @returns {ComponentChildren}
 */
function enclose(child) {
  if (Array.isArray(child)) return child.map(enclose);
  if (child === "") return null;
  return isText(child) && child !== " " ? jsx("span", { children: child }) : child;
}

/**
 * @param {any} type
 * @param {Record<string, any>} props
 * @param {string} [key]
 * @returns {import("preact").VNode<any>}
 */
export function jsx(type, { children, ...props }, key) {
  // An SVG's text holds only digits, and can hold no span.
  if (type === "text") props.children = children;
  else if (typeof type === "string" && isText(children)) props.textContent = children;
  else props.children = enclose(children);
  return create(type, props, key);
}

export { Fragment, jsx as jsxs };
