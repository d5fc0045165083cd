// C and C++, in the terms that all the languages' trees share.
import { parser } from "@lezer/cpp";

/** @import { Grammar, Node } from "../tree.js" */

const DECLARATOR = /^(Init|Array|Pointer|Reference|Parenthesized|Function)Declarator$/;
const DECLARES = /Declaration$|Declarator$|^(ForRangeLoop|PreprocDirective|Enumerator)$/;
/** @type {Record<string, string>} */
const SYNONYMS = { and: "&& ", or: "||", not: "!  ", "~": "-", "\\\r": " \\", "\r": " " };

/**
 * A text of the same length without what the parser stumbles on, such as a macro that stands for a loop.
 * @param {string} source
 */
function simplified(source) {
  const loops = Array.from(
    source.matchAll(/#define\s+(\w+)\([^)]*\)\s*for\b/g),
    ([, name]) => name,
  );
  const use = new RegExp(
    `(?<!define\\s+)\\b(${loops.join("|") || "$^"})\\s*\\((\\([^()]*\\)|[^()\n])*\\)`,
    "g",
  );
  return source
    .replace(/\b(and|or|not)\b|~(?!\w+\s*\(\s*\))|\\?\r/g, (found) => SYNONYMS[found])
    .replace(/\bsigned(?=\s+main\b)/, "int   ")
    .replace(/\[\s*\{[^{}]*\}\s*\]/g, (key) => key.replace("{", "(").replace("}", ")"))
    .replace(/(?<=\bnew\s+\w+\s*)\*+/g, (stars) => " ".repeat(stars.length))
    .replace(use, (found) => (found.length < 8 ? found : "while(_".padEnd(found.length - 1) + ")"));
}

/** @param {Node} node A declaration of a function with no body. */
const isPrototype = (node) =>
  node.is("declaration") && !node.around("function") && node.parts.some((one) => one.is("params"));

/** @param {Node} node A name. */
function isDefinition({ syntax }) {
  const holder = syntax.parent?.name === "ScopedIdentifier" ? syntax.parent : syntax;
  const outer = holder.parent?.name ?? "";
  if (outer === "StructuredBindingDeclarator") return true;
  const before = holder.prevSibling?.name ?? "";
  if (DECLARATOR.test(outer)) return !/Identifier|Declarator|\[/.test(before);
  return DECLARES.test(outer) && !/^Identifier|FieldIdentifier|Declarator/.test(before);
}

/** @type {Grammar} */
export const grammar = {
  parse: (source) => parser.parse(simplified(source)),
  hasBraces: true,
  kinds: {
    FunctionDefinition: "function",
    LambdaExpression: "function",
    ClassSpecifier: "class",
    StructSpecifier: "class",
    ParameterList: "params",
    CompoundStatement: "block",
    IfStatement: "if",
    ForStatement: "loop",
    ForRangeLoop: "loop",
    WhileStatement: "loop",
    DoStatement: "loop",
    ReturnStatement: "return",
    BreakStatement: "break",
    ContinueStatement: "continue",
    ExpressionStatement: "statement",
    GotoStatement: "statement",
    Declaration: "declaration",
    FieldDeclaration: "declaration",
    ThrowStatement: "test",
    UsingDeclaration: "import",
    AssignmentExpression: "assign",
    UpdateExpression: "update",
    BinaryExpression: "binary",
    UnaryExpression: "unary",
    ConditionalExpression: "choice",
    CallExpression: "call",
    ArgumentList: "arguments",
    SubscriptExpression: "index",
    FieldExpression: "member",
    InitializerList: "list",
    ParenthesizedExpression: "brackets",
    ConditionClause: "brackets",
    Identifier: "name",
    this: "name",
    FieldIdentifier: "property",
    Number: "number",
    String: "string",
    CharLiteral: "string",
    ConcatenatedString: "string",
    True: "boolean",
    False: "boolean",
    NULL: "null",
    nullptr: "null",
    EscapeSequence: "comment",
    LineComment: "comment",
    BlockComment: "comment",
    ...Object.fromEntries([
      ...["TemplateType", "SizedTypeSpecifier", "ScopedTypeIdentifier", "TypeDescriptor"].map(
        (name) => [name, "token"],
      ),
      ...["ArithOp", "BitOp", "CompareOp", "LogicOp", "UpdateOp"].map((name) => [name, "token"]),
      ...[
        "Init",
        "Array",
        "Pointer",
        "Reference",
        "Parenthesized",
        "Function",
        "AbstractFunction",
        "StructuredBinding",
      ].map((name) => [`${name}Declarator`, "transparent"]),
      ["ScopedIdentifier", "transparent"],
      ["FieldDeclarationList", "transparent"],
    ]),
  },
  refine(node) {
    if (isPrototype(node)) return "import";
    if (node.is("name", "property") && node.around("import")) return "token";
    if (node.is("name", "property") && isDefinition(node)) return "definition";
    if (node.is("assign") && node.operator.text !== "=") return "update";
    // In `struct Board board`, it is only a type.
    if (node.is("class") && !node.text.endsWith("}")) return "token";
  },
};
