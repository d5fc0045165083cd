// JavaScript, for the search for a fix.
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { replacing } from "../repair/changes.js";

/**
 * @import { Change } from "../repair/changes.js"
 * @import { Code } from "../repair/code.js"
 * @import { Node } from "../tree.js"
 */

/** @type {(node: Node, code: Code) => Iterable<Change>} */
function* mistakes(node, code) {
  const [filler] = node.callee === "fill" ? node.args : [];
  const [length] = node.parts[0]?.parts[0]?.args ?? [];
  if (filler && length && !filler.is("number", "string", "boolean", "null")) {
    const made = filler.text.startsWith("{") ? `(${filler.text})` : filler.text;
    yield replacing("shared", 1, node, `Array.from({ length: ${length.text} }, () => ${made})`, {
      pattern: "repeated",
    });
  }
  const [name, list] = node.parts;
  if (node.is("binary") && node.operator.text === "in")
    yield replacing("operator", 1.5, node, `${list.text}.includes(${name.text})`, {
      quote: "in",
      pattern: "in",
    });
  if (node.callee === "splice" && node.args.length === 1)
    yield replacing("call", 2, node, `${node.text.slice(0, -1)}, 1)`, { pattern: "splice" });
  const isUndeclared =
    node.is("assign") && name.is("name") && !code.definedIn(node.scope).includes(name.text);
  if (isUndeclared && node.scope !== code.root)
    yield replacing("scope", node.parent?.is("loop") ? 1.5 : 4, name, `let ${name.text}`, {
      pattern: "undeclared",
    });
  if (node.is("declaration") && name) {
    const [keyword] = node.children;
    const quote = name.text;
    if (keyword.text !== "let") yield replacing("scope", 5, keyword, "let", { quote });
    const isShadow = node.scope
      .find("definition")
      .some((one) => one !== name && one.text === quote);
    if (isShadow || node.scope.ancestors.some((one) => code.definedIn(one).includes(quote)))
      yield replacing("scope", 5, node, node.text.slice(name.from - node.from), { quote });
  }
  const [sign] = (node.is("update", "unary") && /^(\+\+|--)|(\+\+|--)$/.exec(node.text)?.[0]) || "";
  if (sign && node.parent?.is("arguments"))
    yield replacing("value", 2, node, `${name.text} ${sign} 1`);
  // A semicolon after the brackets is the whole body of an `if` or a loop.
  if (node.text === ";" && node.parent?.is("if", "loop") && node === node.parent.children.at(-1))
    yield replacing("extra", 0, node, "");
  const [result] = node.type === "ArrowFunction" ? (node.parts.at(-1)?.parts ?? []).slice(-1) : [];
  if (result?.is("statement") && node.parent?.is("arguments"))
    yield replacing("droppedResult", 4, result, `return ${result.text}`);
}

/** @type {import("../repair/dialect.js").Dialect} */
export const dialect = {
  parse: (source) => javascriptLanguage.parser.parse(source),
  kinds: {
    FunctionDeclaration: "function",
    FunctionExpression: "function",
    ArrowFunction: "function",
    MethodDeclaration: "function",
    ClassDeclaration: "class",
    ParamList: "params",
    Block: "block",
    IfStatement: "if",
    ForStatement: "loop",
    WhileStatement: "loop",
    DoStatement: "loop",
    ForSpec: "transparent",
    ForOfSpec: "transparent",
    ForInSpec: "transparent",
    ReturnStatement: "return",
    BreakStatement: "break",
    ContinueStatement: "continue",
    ExpressionStatement: "statement",
    VariableDeclaration: "declaration",
    ThrowStatement: "test",
    ImportDeclaration: "import",
    AssignmentExpression: "assign",
    PostfixExpression: "update",
    BinaryExpression: "binary",
    UnaryExpression: "unary",
    ConditionalExpression: "choice",
    CallExpression: "call",
    NewExpression: "call",
    ArgList: "arguments",
    MemberExpression: "member",
    ArrayExpression: "list",
    ParenthesizedExpression: "brackets",
    VariableName: "name",
    this: "name",
    VariableDefinition: "definition",
    PropertyName: "property",
    PropertyDefinition: "property",
    Number: "number",
    String: "string",
    TemplateString: "string",
    BooleanLiteral: "boolean",
    null: "null",
    ArithOp: "token",
    BitOp: "token",
    CompareOp: "token",
    LineComment: "comment",
    BlockComment: "comment",
  },
  refine(node) {
    if (node.is("member") && node.children[1]?.text === "[") return "index";
    if (node.is("assign") && node.operator.text !== "=") return "update";
    if (node.type === "Property" && node.parts[1]?.is("params")) return "function";
  },
  hasBraces: true,
  spelling: {
    true: "true",
    false: "false",
    null: "null",
    and: "&&",
    or: "||",
    not: "!",
    equals: "===",
    self: "this",
    floorDivide: (value, divisor) => `Math.floor(${value} / ${divisor})`,
    compare: (value, operator, constant) => `${value} ${operator} ${constant}`,
    pair: (items) => `[${items}]`,
    toText: (value) => `String(${value})`,
    toNumber: (value) => `Number(${value})`,
    copyRows: (rows) => `${rows}.map((row) => [...row])`,
    copyList: (list) => `[...${list}]`,
    declare: (name, value) => `const ${name} = ${value}`,
    guard: (condition, statement) => `if (${condition}) ${statement}`,
  },
  confusions: [
    ["in", "of"],
    ["every", "some"],
    ["min", "max"],
    ["floor", "ceil", "round"],
    ["add", "delete"],
    ["slice", "splice"],
    ["map", "forEach"],
    ["pop", "shift"],
    ["++", "--"],
    ["/", "%"],
    ["includes", "has", "contains"],
    ["length", "size"],
  ],
  inverses: [
    ["add", "delete"],
    ["push", "pop()"],
    ["unshift", "shift()"],
  ],
  builtIns: ["length", "floor", "includes", "indexOf", "push", "console", "Math"],
  copiedBy(node) {
    if (node.is("list") && /^\[\s*\.\.\./.test(node.text) && node.parts.length === 1)
      return node.parts[0];
    if (node.callee === "slice" && !node.args.length) return node.parts[0].parts[0];
    if (node.callee === "from" && node.args.length === 1) return node.args[0];
  },
  conversions: /^(Number|String|parseInt|toString)$/,
  printers: /^(console\.\w+|process\.stdout\.write|alert)$/,
  mistakes,
};
