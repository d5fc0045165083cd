// Java, in the terms that all the languages' trees share.
import { javaLanguage } from "@codemirror/lang-java";

/** @type {import("../tree.js").Grammar} */
export const grammar = {
  // The parser takes the end of `List<List<Integer>>` for a shift, so the inner arguments are blanked.
  parse: (source) =>
    javaLanguage.parser.parse(
      source.replace(/(?<=\w)<[\w\s,?[\]]+>(?=>)/g, (inner) => inner.replace(/./g, " ")),
    ),
  hasBraces: true,
  kinds: {
    MethodDeclaration: "function",
    ConstructorDeclaration: "function",
    LambdaExpression: "function",
    ClassDeclaration: "class",
    ClassBody: "transparent",
    FormalParameters: "params",
    Block: "block",
    ConstructorBody: "block",
    IfStatement: "if",
    ForStatement: "loop",
    EnhancedForStatement: "loop",
    WhileStatement: "loop",
    DoStatement: "loop",
    ForSpec: "transparent",
    ReturnStatement: "return",
    BreakStatement: "break",
    ContinueStatement: "continue",
    ExpressionStatement: "statement",
    LocalVariableDeclaration: "declaration",
    FieldDeclaration: "declaration",
    VariableDeclarator: "transparent",
    ImportDeclaration: "import",
    AssignmentExpression: "assign",
    UpdateExpression: "update",
    BinaryExpression: "binary",
    UnaryExpression: "unary",
    MethodInvocation: "call",
    MethodName: "transparent",
    ArgumentList: "arguments",
    ArrayAccess: "index",
    FieldAccess: "member",
    ArrayInitializer: "list",
    ParenthesizedExpression: "brackets",
    Identifier: "name",
    this: "name",
    Definition: "definition",
    IntegerLiteral: "number",
    StringLiteral: "string",
    CharacterLiteral: "string",
    BooleanLiteral: "boolean",
    LineComment: "comment",
    BlockComment: "comment",
    ...Object.fromEntries(
      "Modifiers ArrayType GenericType ScopedTypeName TypeParameters Dimension Throws ArithOp BitOp CompareOp"
        .split(" ")
        .map((name) => [name, "token"]),
    ),
  },
  refine: () => undefined,
};
