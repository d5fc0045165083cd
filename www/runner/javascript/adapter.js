import { javascriptLanguage } from "@codemirror/lang-javascript";
import { dialect } from "./dialect.js";

/** @type {import("../languages.js").Adapter} */
export const javascript = {
  syntax: javascriptLanguage,
  grammar: dialect,
  dialect,
  indent: "  ",
  isIndentSyntax: false,
  worker: "javascript",
  startMs: 10_000,
  isKeptWarm: false,
  hasPackage: () => false,
  fetch: async () => ({}),
};
