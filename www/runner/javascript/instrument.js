// Rewrites a program so that it tells the recorder wherever a board may have changed. No line moves.
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { literalsIn } from "./outline.js";
import { constantSetBy, copiedBefore, rootOf, sourceOf } from "./stores.js";
import {
  calledBy,
  givenName,
  isFunction,
  isShortLoop,
  lineOf,
  nameOf,
  nodesIn,
  storesOf,
} from "./syntax.js";
import { exposing, lending, readersOf, rewriteTopLevel } from "./top-level.js";

/**
 * @import { Job, Site } from "../protocol.js"
 * @import { Node } from "./syntax.js"
 */

const VARIABLES_KEPT = 3;
/** Reading these a second time has no effect. */
const PURE = /^(Identifier|Literal|(This|Member|Binary|Unary)Expression)$/;
const LOOP = /^(While|DoWhile|For|ForOf|ForIn)Statement$/;
const TRACED =
  /^(Expression|Return|If|Switch|Break|Continue|Throw)Statement$|^VariableDeclaration$/;
const SLICING = ["slice", "substr", "substring"];

/** @param {Node} node */
const isPure = (node) =>
  nodesIn(node).every(
    (one) =>
      PURE.test(one.type) ||
      (one.callee?.object?.name === "Math" && nameOf(one.callee) !== "random"),
  );

/** @param {Node} node */
const slices = (node) => nodesIn(node).some(({ callee }) => SLICING.includes(nameOf(callee) ?? ""));

/**
 * The plain names that an expression is sure to have read.
 * @param {Node | undefined} node
 * @returns {string[]}
 */
function variablesIn(node) {
  switch (node?.type) {
    case "Identifier":
      return node.name === "undefined" ? [] : [node.name];
    case "MemberExpression": {
      const outer = node.object.type === "Identifier" ? [] : variablesIn(node.object);
      return node.computed ? [...outer, ...variablesIn(node.property)] : outer;
    }
    case "CallExpression": {
      const receiver = /** @type {Node} */ (node.callee).object;
      const isDigit = nameOf(node.callee) === "toString";
      return (isDigit ? [receiver] : node.optional ? [] : node.arguments).flatMap(variablesIn);
    }
    case "BinaryExpression":
      return [node.left, node.right].flatMap(variablesIn);
    case "TemplateLiteral":
      return node.expressions.flatMap(variablesIn);
    default:
      return [];
  }
}

class Instrumenter {
  /** @type {Site[]} */
  sites = [];

  /**
   * @param {Node} tree
   * @param {string} source
   * @param {Job} job
   */
  constructor(tree, source, job) {
    this.source = source;
    this.job = job;
    this.text = new MagicString(source);
    const swapped = [...literalsIn(tree).entries()].filter(([number]) => number in job.swaps);
    this.swapped = new Map(swapped.map(([number, [node]]) => [node, number]));
    const indexes = nodesIn(tree).filter(({ computed, property }) => computed && property);
    this.indexes = new Set(indexes.flatMap(({ property }) => variablesIn(property)));
    const raised = nodesIn(tree).filter((node) => constantSetBy(node) === true);
    /** What is set to true somewhere is no cell. What is only set to false may be one, being erased. */
    this.flags = new Set(raised.flatMap(storesOf).map(this.textOf));
  }

  /** @param {Node} node */
  textOf = (node) => this.source.slice(node.start, node.end);

  /**
   * Inner nodes must be wrapped first.
   * @param {Node} node
   * @param {string} before
   * @param {string} after
   */
  wrap(node, before, after) {
    this.text.prependRight(node.start, before).appendLeft(node.end, after);
  }

  /**
   * A new site's number, and the text that passes its variables.
   * @param {Node} node
   * @param {Node[]} parts
   */
  site(node, ...parts) {
    const names = [...new Set(parts.flatMap(variablesIn))].slice(0, VARIABLES_KEPT);
    const number = this.sites.push({ line: lineOf(node), names }) - 1;
    return { number, variables: names.map((name) => `,${name}`).join("") };
  }

  /**
   * @param {string} hook
   * @param {Node} node
   * @param {Node[]} parts
   */
  pass(hook, node, ...parts) {
    const { number, variables } = this.site(node, ...parts);
    // The space keeps it apart from a keyword that a bracket followed.
    this.wrap(node, ` __${hook}(${number},(`, `)${variables})`);
  }

  /** @param {Node} node */
  mayBeBoard(node) {
    if (node.type === "Identifier") return !this.indexes.has(node.name);
    return /^(Member|Call|This|Array|Object|New)Expression$/.test(node.type);
  }

  /**
   * @param {Node} node
   * @param {Node[]} path
   */
  visit(node, path) {
    const { job } = this;
    const around = path.findLastIndex(isFunction);
    const name = around > 0 ? (givenName(path.slice(0, around + 1)) ?? "") : "";
    if (this.swapped.has(node)) this.wrap(node, ` __literal(${this.swapped.get(node)},`, ")");
    for (const target of storesOf(node)) this.watchStore(node, target, path);
    if (node.type === "CallExpression") this.watchCall(node);
    if (node.type === "BinaryExpression" && slices(node.left) && slices(node.right))
      this.pass("see", node, node);
    if (node.type === "ReturnStatement" && node.argument) {
      const isTruth = node.argument.type === "Literal" && typeof node.argument.value === "boolean";
      if (job.recursive.includes(name) || (isTruth && job.wrappers.includes(name)))
        this.pass("claim", node.argument);
      else if (job.solvers.includes(name) && this.mayBeBoard(node.argument))
        this.pass("see", node.argument);
    }
    if (node.meta?.name === "import") this.text.update(node.start, node.end, "__meta");
    this.count(node, name);
    if (job.traceFrom !== null) this.traceLine(node, path);
  }

  /**
   * Makes a loop or a function count its operations. The main run counts only where it may never end.
   * @param {Node} node
   * @param {string} name The name of the function that the node is, or is inside.
   */
  count(node, name) {
    const countsAll = this.job.operations !== null;
    const tick = `--__fuel<0&&(__fuel=__beat(${lineOf(node)}))`;
    if (LOOP.test(node.type) && (countsAll || !isShortLoop(node)))
      this.wrap(node.body, `{${tick};`, "}");
    if (!isFunction(node) || !(countsAll || this.job.recursive.includes(name))) return;
    if (node.expression) return this.wrap(node.body, `(${tick},`, ")");
    const [first] = node.body.body.filter((/** @type {Node} */ one) => !one.directive);
    if (first) this.text.prependRight(first.start, `${tick};`);
  }

  /**
   * @param {Node} call
   * @param {string} name
   */
  reportCall(call, name) {
    const site = this.sites.push({ line: lineOf(call), names: [name] }) - 1;
    const parts = call.arguments.flatMap(
      (/** @type {Node} */ one) => one.elements ?? one.argument ?? one,
    );
    const texts = parts.flatMap((/** @type {Node | null} */ part) =>
      part && isPure(part) && !this.textOf(part).includes("\n")
        ? this.textOf(part)
        : variablesIn(part ?? undefined),
    );
    this.wrap(call, ` __called(${site},`, `,[${texts}])`);
  }

  /**
   * @param {Node} node
   * @param {Node} target
   * @param {Node[]} path
   */
  watchStore(node, target, path) {
    const isField = target.object.type === "Identifier" && !target.computed;
    const root = isField ? sourceOf(target.object, path) : rootOf(target);
    const setsFlag =
      typeof constantSetBy(node) === "boolean" && this.flags.has(this.textOf(target));
    if (!root || setsFlag) return;
    const { textOf } = this;
    // What is assigned may change what the target's text means.
    const disturbs = (/** @type {Node} */ one) =>
      /^(Update|Assignment)/.test(one.type) || /^(pop|shift)$/.test(nameOf(one.callee) ?? "");
    const isExact =
      (node.left ?? node.argument) === target &&
      isPure(target) &&
      !(node.right && nodesIn(node.right).some(disturbs));
    const key = target.computed ? textOf(target.property) : "null";
    const row = target.object.computed ? textOf(target.object.property) : 0;
    const place = `${textOf(root)},${isExact ? `${row},${textOf(target.object)},${key}` : "0,null,null"}`;
    if (place.includes("\n")) return;
    const { number, variables } = this.site(node, target, node.right);
    const source = isExact && copiedBefore(target, path);
    this.wrap(
      node,
      source ? ` __branch(${source},(` : " __put((",
      `),${number},${place}${variables})`,
    );
  }

  /** @param {Node} call */
  watchCall(call) {
    const name = nameOf(call.callee) ?? "";
    if (name === "push" && !call.callee.optional) this.wrap(call, " __grew(", ")");
    if (this.job.solvers.includes(name)) this.watchArguments(call, name);
    if (this.job.watchesCalls && this.job.routines.includes(name) && !call.optional)
      this.reportCall(call, name);
  }

  /**
   * @param {Node} call
   * @param {string} name
   */
  watchArguments(call, name) {
    const hook = this.job.recursive.includes(name) ? "see" : "meet";
    const receiver = call.callee.optional ? [] : (call.callee.object ?? []);
    for (const part of [receiver, call.arguments].flat())
      if (this.mayBeBoard(part)) this.pass(hook, part);
  }

  /**
   * @param {Node} node
   * @param {Node[]} path
   */
  traceLine(node, path) {
    const isLoop = LOOP.test(node.type);
    if (!isLoop && !TRACED.test(node.type)) return;
    const scope = path.findLast(isFunction) ?? path[0];
    const note = `__tracing.isOn&&__line(${lineOf(node)},${readersOf(scope)})`;
    const parent = path.at(-2) ?? node;
    const isListed = /^(Program|BlockStatement|SwitchCase)$/.test(parent.type);
    if (isLoop && node.test) this.wrap(node.test, `(${note},`, ")");
    else if (isLoop) this.wrap(node.body, `{${note};`, "}");
    else if (isListed && !node.directive) this.text.prependRight(node.start, `;${note};`);
    else if (!isListed && node.type !== "VariableDeclaration") this.wrap(node, `{${note};`, "}");
  }
}

/**
 * @param {Node} tree
 * @param {string} source
 * @param {Job} job
 * @returns {{ body: string, sites: Site[] }} The body of a function, which returns a reader for each
 *   top-level name through `__expose`.
 */
export function instrument(tree, source, job) {
  const instrumenter = new Instrumenter(tree, source, job);
  fullAncestor(tree, (node, _, path) => instrumenter.visit(node, path));
  const skips = (/** @type {Node} */ node) =>
    calledBy(node).some((name) => job.call?.skipped.includes(name));
  rewriteTopLevel(tree, instrumenter.text, job.call ? skips : null);
  const strict = tree.body[0]?.directive === "use strict" ? '"use strict";' : "";
  const body = `${strict}let __fuel=0;${exposing(tree)}${job.grid ? lending(job.grid) : ""}${instrumenter.text}`;
  return { body, sites: instrumenter.sites };
}
