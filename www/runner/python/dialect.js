// Python, for the search for a fix.
import { pythonLanguage } from "@codemirror/lang-python";
import { replacing } from "../repair/changes.js";

/**
 * @import { Change } from "../repair/changes.js"
 * @import { Code } from "../repair/code.js"
 * @import { Node } from "../tree.js"
 */

/** @param {Node} node A name. */
function isDefinition(node) {
  const target = [node, ...node.ancestors].find(({ parent }) => !parent?.is("list", "brackets"));
  const tokens = target?.parent?.children ?? [];
  const at = tokens.indexOf(target ?? node);
  switch (target?.parent?.kind) {
    case "params":
      return tokens[at - 1]?.text !== "=";
    case "function":
    case "class":
      return true;
    case "assign":
      return tokens.slice(at).some(({ text }) => text === "=");
    case "loop":
    case "comprehension":
      return (
        tokens.slice(0, at).findLast(({ text }) => text === "for" || text === "in")?.text === "for"
      );
    default:
      return false;
  }
}

/** An assignment that makes a new variable, where the outer one or the caller's list was meant. */
/** @type {(node: Node, code: Code) => Iterable<Change>} */
function* missingDeclarations(node, code) {
  const routine = node.around("function");
  const isAssigned = node.parent?.is("update")
    ? node.is("name") && !node.sibling(-1)
    : node.is("definition") && node.parent?.is("assign");
  if (!routine || !isAssigned) return;
  if (code.paramsOf(routine).includes(node.text))
    return yield replacing("copied", 3, node, `${node.text}[:]`);
  const isUnknown = code.unknownNames.includes(node.text);
  const outer = routine.ancestors.find((one) => code.definedIn(one).includes(node.text));
  const [start] = routine.parts.at(-1)?.parts ?? [];
  if (!start || !(outer || isUnknown)) return;
  const declaration = `${!outer || outer === code.root ? "global" : "nonlocal"} ${node.text}`;
  yield {
    mistake: "scope",
    cost: isUnknown ? -1 : 3,
    node,
    at: code.line(code.lineAt(start.from) - 1)?.from,
    edits: code.insert("before", start, declaration),
  };
}

/** @type {(node: Node, code: Code) => Iterable<Change>} */
function* mistakes(node, code) {
  const [first, second] = node.parts;
  const item =
    node.is("binary") && node.operator.text === "*" && first.is("list")
      ? first.parts[0]
      : undefined;
  if (item && !item.is("number", "string", "boolean", "null"))
    yield replacing("shared", 1, node, `[${item.text} for _ in range(${second.text})]`, {
      pattern: "repeated",
    });
  if (
    node.is("assign") &&
    node.parts.length > 2 &&
    node.children.filter(({ text }) => text === "=").length > 1
  ) {
    const lines = node.parts.slice(0, -1).map(({ text }) => `${text} = ${node.parts.at(-1)?.text}`);
    yield replacing("shared", 2, node, code.indented(lines.join("\n"), node));
  }
  if (node.callee === "split")
    yield replacing("type", 3, node, `[int(cell) for cell in ${node.text}]`);
  if (node.is("index") && first.text.endsWith("[:]") && second)
    yield replacing("value", 1, node, `[line[${second.text}] for line in ${first.parts[0].text}]`);
  const isGenerator =
    node.is("statement") && /\byield\b/.test(code.functionNamed(first?.callee)?.text ?? "");
  if (isGenerator) yield replacing("droppedResult", 0.5, node, `yield from ${node.text}`);
  yield* missingDeclarations(node, code);
  if (node.is("params") && node.parent?.parent?.parent?.is("class") && first?.text !== "self")
    yield replacing("self", 1, node, `(self${first ? ", " : ""}${node.text.slice(1)}`, {
      mistake: "call",
    });
}

/** @type {import("../repair/dialect.js").Dialect} */
export const dialect = {
  parse: (source) => pythonLanguage.parser.parse(source),
  kinds: {
    FunctionDefinition: "function",
    ClassDefinition: "class",
    ParamList: "params",
    Body: "block",
    IfStatement: "if",
    ForStatement: "loop",
    WhileStatement: "loop",
    ReturnStatement: "return",
    BreakStatement: "break",
    ContinueStatement: "continue",
    ExpressionStatement: "statement",
    PassStatement: "statement",
    ScopeStatement: "declaration",
    AssertStatement: "test",
    RaiseStatement: "test",
    ImportStatement: "import",
    AssignStatement: "assign",
    UpdateStatement: "update",
    BinaryExpression: "binary",
    UnaryExpression: "unary",
    ConditionalExpression: "choice",
    CallExpression: "call",
    ArgList: "arguments",
    MemberExpression: "member",
    Subscript: "transparent",
    ArrayExpression: "list",
    TupleExpression: "list",
    ParenthesizedExpression: "brackets",
    ArrayComprehensionExpression: "comprehension",
    ComprehensionExpression: "comprehension",
    SetComprehensionExpression: "comprehension",
    DictionaryComprehensionExpression: "comprehension",
    VariableName: "name",
    PropertyName: "property",
    Number: "number",
    String: "string",
    FormatString: "string",
    Boolean: "boolean",
    None: "null",
    ArithOp: "token",
    BitOp: "token",
    CompareOp: "token",
    Comment: "comment",
  },
  refine(node) {
    if (node.is("member") && node.children[1]?.text === "[") return "index";
    if (node.is("arguments") && node.children.some(({ text }) => text === "for"))
      return "comprehension";
    if (node.is("name") && isDefinition(node)) return "definition";
  },
  hasBraces: false,
  spelling: {
    true: "True",
    false: "False",
    null: "None",
    and: "and",
    or: "or",
    not: "not ",
    equals: "==",
    self: "self",
    floorDivide: (value, divisor) => `${value} // ${divisor}`,
    compare: (value, operator, constant) =>
      `${value} ${constant !== "None" ? operator : operator === "==" ? "is" : "is not"} ${constant}`,
    pair: (items) => `(${items})`,
    toText: (value) => `str(${value})`,
    toNumber: (value) => `int(${value})`,
    copyRows: (rows) => `[row.copy() for row in ${rows}]`,
    copyList: (list) => `${list}.copy()`,
    declare: (name, value) => `${name} = ${value}`,
    guard: (condition, statement, indent) => `if ${condition}:\n${indent}${statement}`,
  },
  confusions: [
    ["in", "not in"],
    ["is", "is not"],
    ["all", "any"],
    ["min", "max"],
    ["add", "remove"],
    ["append", "extend"],
    ["copy", "deepcopy"],
    ["/", "//", "%"],
    ["round", "int"],
  ],
  inverses: [
    ["add", "remove"],
    ["add", "discard"],
    ["append", "pop()"],
  ],
  builtIns: ["range", "len", "print", "append", "remove", "enumerate"],
  copiedBy(node) {
    if (node.is("index") && /\[\s*:\s*\]$/.test(node.text)) return node.parts[0];
    if (node.callee === "copy" || node.callee === "list")
      return node.args[0] ?? node.parts[0].parts[0];
  },
  conversions: /^(int|str)$/,
  printers: /^(print|pprint|sys\.stdout\.write)$/,
  mistakes,
};
