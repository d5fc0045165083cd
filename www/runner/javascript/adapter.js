import { javascriptLanguage } from "@codemirror/lang-javascript";

/** @type {import("../languages.js").Adapter} */
export const javascript = {
  syntax: javascriptLanguage,
  indent: "  ",
  isIndentSyntax: false,
  startMs: 10_000,
  isKeptWarm: false,
  hasPackage: () => false,
  fetch: async () => ({}),
};
