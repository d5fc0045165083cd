import { typescriptLanguage } from "@codemirror/lang-javascript";
import { transform } from "sucrase";
import { javascript } from "../javascript/adapter.js";
import { dialect as plain } from "../javascript/dialect.js";

/** @type {import("../repair/dialect.js").Dialect} */
const dialect = {
  ...plain,
  parse: (source) => typescriptLanguage.parser.parse(source),
  kinds: {
    ...plain.kinds,
    TypeAnnotation: "comment",
    TypeArgList: "comment",
    TypeParamList: "comment",
  },
};

/** @type {import("../languages.js").Adapter} TypeScript is JavaScript once its types are gone. */
export const typescript = {
  ...javascript,
  syntax: typescriptLanguage,
  grammar: dialect,
  accepts: undefined,
  dialect,
  translate(source) {
    try {
      // Each statement stays on its line.
      return transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;
    } catch (error) {
      const { message, loc } = /** @type {Error & { loc?: { line: number } }} */ (error);
      return {
        cause: "syntax",
        text: message.replace(/ \(\d+:\d+\)$/, ""),
        line: loc?.line ?? null,
      };
    }
  },
};
