// Turns code into tokens of the few kinds that the code panel colours.
import { createHighlighter } from "shiki";
import { KINDS, LANGUAGES } from "../../www/listings/format.js";

/** @typedef {[kind: (typeof KINDS)[number], text: string]} Token */

const SCOPES = {
  "": ["keyword.operator", "storage.modifier.reference", "storage.type.function.arrow"],
  keyword: [
    "keyword",
    "storage",
    "constant.language",
    "keyword.operator.logical.python",
    "keyword.operator.new",
    "keyword.operator.expression",
  ],
  number: ["constant.numeric"],
  function: ["entity.name.function", "meta.function-call.generic", "support.function"],
  comment: ["comment"],
  string: ["string"],
  type: [
    "entity.name.type",
    "support.type",
    "storage.type.built-in",
    "storage.type.primitive",
    "storage.type.java",
    "storage.type.generic",
  ],
};

/** Shiki answers in colours, so the theme gives each kind its index as a colour. */
const colourOf = (/** @type {string} */ kind) =>
  `#00000${KINDS.findIndex((known) => known === kind)}`;

const THEME = {
  name: "kinds",
  fg: colourOf(""),
  bg: "#ffffff",
  settings: Object.entries(SCOPES).map(([kind, scope]) => ({
    scope,
    settings: { foreground: colourOf(kind) },
  })),
};

/** Stand-ins that any grammar reads as one number. */
const SIZES = { 9001: "N + 1", 9000: "N" };

export async function openHighlighter() {
  const shiki = await createHighlighter({ themes: [THEME], langs: Object.keys(LANGUAGES) });
  return {
    /**
     * @param {string[]} lines
     * @param {string} language
     * @param {boolean} findSizes Whether `N` and `N + 1` become "size" tokens.
     * @returns {Token[][]}
     */
    highlight(lines, language, findSizes) {
      let code = lines.join("\n");
      if (findSizes) code = code.replace(/\bN \+ 1\b/g, "9001").replace(/\bN\b/g, "9000");
      const lang = /** @type {import("shiki").BundledLanguage} */ (language);
      // The default limit is a time, past which a busy machine would leave a line plain.
      const options = { lang, theme: THEME, tokenizeTimeLimit: 0 };
      return shiki.codeToTokensBase(code, options).map((tokens) => tokens.flatMap(toTokens));
    },
    close: () => shiki.dispose(),
  };
}

/**
 * @param {import("shiki").ThemedToken} token
 * @returns {Token[]}
 */
function toTokens({ content, color }) {
  if (content === "9000" || content === "9001") return [["size", SIZES[content]]];
  const kind = KINDS[Number(color?.at(-1) ?? 0)];
  // Some grammars count the indent as part of a comment.
  const text = kind ? content.trimStart() : content;
  const indent = content.slice(0, content.length - text.length);
  /** @type {Token[]} */
  const tokens = [[kind, text]];
  if (indent) tokens.unshift(["", indent]);
  return tokens;
}
