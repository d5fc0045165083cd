import { javascriptLanguage, jsxLanguage } from "@codemirror/lang-javascript";
import { dialect } from "./dialect.js";

/**
 * The parser takes TypeScript's annotations even when it is asked for JavaScript.
 * @param {import("@lezer/common").Tree} tree
 */
function isUntyped(tree) {
  let [types, errors] = [0, 0];
  tree.iterate({
    enter({ name, type }) {
      types += Number(
        /^Type(Annotation|AliasDeclaration)$|^(Interface|Enum)Declaration$/.test(name),
      );
      errors += Number(type.isError);
    },
  });
  // It may also make a type of a slip.
  return types <= errors;
}

/** @type {import("../languages.js").Adapter} */
export const javascript = {
  syntax: javascriptLanguage,
  grammar: dialect,
  accepts: isUntyped,
  isEmbedded: (text) =>
    text.trimStart().startsWith("<") ||
    /JSX(Close|SelfClosing)Tag/.test(`${jsxLanguage.parser.parse(text)}`),
  dialect,
  indent: "  ",
  isIndentSyntax: false,
  worker: "javascript",
  startMs: 10_000,
  isKeptWarm: false,
  hasPackage: () => false,
  fetch: async () => ({}),
};
