// A condition that tests the wrong thing, an operator taken for another, and values of the wrong type.
import {
  isComparison,
  isCondition,
  isInLoopHeader,
  isLogical,
  operand,
  replacing,
} from "../changes.js";
import { twinsOf } from "../twins.js";
import { wrongValueAt } from "./numbers.js";

/**
 * @import { Change } from "../changes.js"
 * @import { Code } from "../code.js"
 * @import { Node } from "../../tree.js"
 */

/** Operators that all the languages have, each with what may have been meant, the likeliest first. */
/** @type {Record<string, string[]>} */
const MEANT = {
  "<": ["<=", ">", ">="],
  "<=": ["<", ">=", ">"],
  ">": [">=", "<", "=="],
  ">=": [">", "<=", "<"],
  "==": ["!=", ">=", ">"],
  "!=": ["==", "<", ">"],
  "+": ["-", "*"],
  "-": ["+"],
  "*": ["+"],
  "+=": ["-=", "="],
  "-=": ["+="],
  "|": ["&", "^"],
  "&": ["|"],
  "^": ["|", "&"],
  "|=": ["^=", "&=", "="],
  "&=": ["|=", "^="],
  "^=": ["|="],
  "<<": [">>"],
  ">>": ["<<"],
};

/** @type {(node: Node, code: Code) => Iterable<Change>} */
function* operators(node, code) {
  if (!node.is("binary", "update", "assign")) return;
  const { from, to, text } = node.operator;
  const { and, or, equals } = code.spelling;
  /** @type {(cost: number, insert: string, more?: Partial<Change>) => Change} */
  const change = (cost, insert, more) => ({
    mistake: "operator",
    cost,
    node,
    edits: [{ from, to, insert }],
    at: from,
    quote: text,
    pattern: `${text} ${insert}`,
    ...more,
  });
  if (isLogical(node)) return yield change(2.5, text === and ? or : and);
  if (text === "=" && isCondition(node))
    return yield* [equals, "=="].map((sign) => change(0, sign, { mistake: "assigns" }));
  if (/^===?$/.test(text) && node.parent?.is("statement"))
    return yield change(0, "=", { mistake: "compares" });
  if (text === "=") return yield* ["+=", "|="].map((other) => change(7, other));
  const strict = /^[=!]==$/.test(text) ? "=" : "";
  if (strict) yield change(4.5, text.slice(0, 2), { mistake: "type" });
  for (const [rank, other] of (MEANT[strict ? text.slice(0, 2) : text] ?? []).entries()) {
    const isBound = !rank && /^[<>]=?$/.test(text) && isInLoopHeader(node);
    const cost = isBound
      ? text === "<="
        ? 2
        : 2.8
      : (isComparison(node) ? 3.5 : 5) + 2 * Math.sqrt(rank);
    yield change(
      cost,
      /^[=!]=$/.test(other) ? other + strict : other,
      isBound ? wrongValueAt(node.parts[1]) : {},
    );
  }
}

/** @type {(node: Node, code: Code) => Iterable<Change>} */
function* confusions(node, code) {
  const place = node.is("binary")
    ? node.operator
    : node.is("token", "name", "property")
      ? node
      : null;
  if (!place || (node.is("token") && node.parent?.is("binary"))) return;
  const { from, to, text } = place;
  for (const group of code.dialect.confusions.filter((one) => one.includes(text)))
    for (const insert of group.filter((other) => other !== text))
      yield {
        mistake: "operator",
        cost: 4,
        node,
        edits: [{ from, to, insert }],
        at: from,
        quote: text,
        pattern: `${text} ${insert}`,
      };
}

/** @type {(node: Node, code: Code) => Iterable<Change>} */
function* tests(node, code) {
  const { not, equals } = code.spelling;
  const isReturned = node.parent?.is("return") && node.is("call", "unary", "binary");
  if ((!isCondition(node) && !isReturned) || node.is("boolean")) return;
  const negation = node.is("unary") && node.text.startsWith(not) ? node.parts[0] : null;
  if (negation) yield replacing("condition", 3.5, node, negation.text, { pattern: "affirm" });
  else if (!isComparison(node) && !node.parent?.is("unary"))
    yield replacing("condition", isLogical(node) ? 5.5 : 3.8, node, not + operand(node), {
      pattern: "negate",
    });
  if (isLogical(node))
    for (const part of node.parts) yield replacing("condition", 5.5, node, part.text);

  // 0 is a row too, and not every "nothing" is false.
  const tested = negation ?? node;
  if (isReturned || !tested.is("name", "index", "call") || node.parent?.is("unary")) return;
  const operator = negation ? equals : `!${equals.slice(1)}`;
  for (const value of new Set([code.spelling.null, ...code.blanks, ...code.sentinels]))
    yield replacing(
      "condition",
      tested.is("call") ? 6 : 4,
      node,
      code.spelling.compare(tested.text, operator, value),
    );
}

/** A part of a check that was never written, or never called. */
/** @type {(node: Node, code: Code) => Iterable<Change>} */
function* missingChecks(node, code) {
  const isLastItem = node.is("name", "call") && node.parent?.is("list") && !node.sibling(1);
  for (const name of isLastItem ? code.numbersAt(node) : [])
    if (code.isUnused(name, node))
      yield replacing("missingCheck", 3, node, `${node.text}, ${name}`);
  const isWhole =
    (isCondition(node) || node.parent?.is("return")) && !isCondition(node.parent ?? node);
  if (!isWhole || !node.is("binary", "call", "unary", "name")) return;
  const { and, or, not, equals } = code.spelling;
  const joins = isLogical(node) ? [node.operator.text] : [and, or];
  /** @type {(cost: number, term: string) => Change[]} */
  const joining = (cost, term) =>
    joins.map((join) => replacing("missingCheck", cost, node, `${node.text} ${join} ${term}`));
  const names = code.numbersAt(node);
  for (const name of names.filter((one) => code.isUnused(one, node)))
    yield* [...joining(3, name), ...joining(4, not + name)];
  const last = (isLogical(node) ? node.parts[1] : node).bare;
  for (const { text, cost } of twinsOf(last, code)) yield* joining(cost, text);
  // A cell is not in its own way.
  const counter = node.around("loop")?.find("definition")[0]?.text;
  for (const name of node.is("binary") && node.find("index").length ? names : [])
    if (counter && name !== counter)
      yield replacing(
        "missingCheck",
        6.5,
        node,
        `${node.text} ${and} ${counter} !${equals.slice(1)} ${name}`,
        { pattern: "itself" },
      );
}

/** @type {(node: Node, code: Code) => Iterable<Change>} */
function* constants(node, code) {
  const { spelling, blanks, sentinels } = code;
  const isReturned = node.parent?.is("return");
  // `while False` would only switch a loop off.
  if (node.is("boolean") && !(isCondition(node) && isInLoopHeader(node)))
    yield replacing(
      isReturned ? "result" : "value",
      3.2,
      node,
      node.text === spelling.true ? spelling.false : spelling.true,
      { pattern: "flip" },
    );
  const isConstant = node.is("number", "string", "null", "boolean") || node.text === "-1";
  if (!isConstant || !node.parent || node.text.length > 5) return;
  if (isReturned) {
    const others = [spelling.true, spelling.false, spelling.null, ...sentinels];
    yield* others.map((other) => replacing("result", 5, node, other));
    return yield* code.resultsAt(node).map((name) => replacing("result", 5, node, name));
  }
  const isCell = node.parent.is("assign")
    ? node.sibling(-1)?.is("index", "member")
    : isComparison(node.parent) && !isInLoopHeader(node);
  if (!isCell) return;
  const isBlank = node.parent.parts.some((one) => one.is("index")) && !node.is("boolean");
  const others = [...blanks, "0", '"."', '"0"', "-1", spelling.null, ...sentinels];
  for (const [rank, other] of others.entries()) {
    const isType = other.replace(/["']/g, "") === node.text.replace(/["']/g, "");
    const cost = rank < blanks.length ? 3 : rank < blanks.length + 3 ? 4 : 5.5;
    yield replacing(isType ? "type" : isBlank ? "blank" : "value", cost, node, other, {
      pattern: `${node.text} ${other}`,
    });
  }
}

/** A number where a character belongs, or the reverse. */
/** @type {(node: Node, code: Code) => Iterable<Change>} */
function* conversions(node, code) {
  const { parent } = node;
  const { toText, toNumber } = code.spelling;
  if (node.is("call") && code.dialect.conversions.test(node.callee)) {
    const value = node.args[0] ?? node.parts[0].parts[0];
    if (value) yield replacing("type", 4.5, node, value.text, { pattern: "unconverted" });
    return;
  }
  if (!parent || !node.is("name", "index", "call") || code.tables.has(node.text)) return;
  const isKey = parent.is("index") && Boolean(node.sibling(-1));
  const isValue = parent.is("assign", "declaration") && Boolean(node.sibling(-1));
  if (!isKey && !isValue && !parent.is("arguments") && !(parent.is("binary") && !isLogical(parent)))
    return;
  if (isInLoopHeader(node) && parent.is("binary")) return;
  const isPlace = code.isPlace(node);
  const cost = (code.hasText ? 3.8 : 6) + Number(isPlace) * 2.5;
  if (!isKey && node.is("name", "binary", "index"))
    yield replacing("type", cost + Number(node.is("index")), node, toText(node.text), {
      pattern: `text ${node.text}`,
    });
  yield replacing("type", cost + Number(node.is("name")), node, toNumber(node.text), {
    pattern: `number ${node.is("index") || node.text}`,
  });
}

export const CONDITIONS = [operators, confusions, tests, missingChecks, constants, conversions];
