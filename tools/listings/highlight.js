// Turns code into tokens of the few kinds that the code panel colours.
import { createHighlighter } from "shiki";

/** @typedef {[kind: import("../../www/listings/cut.js").TokenKind | "size", text: string]} Token */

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

const KINDS = /** @type {(keyof typeof SCOPES)[]} */ (Object.keys(SCOPES));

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

/** @param {string[]} languages */
export async function openHighlighter(languages) {
  const shiki = await createHighlighter({ themes: [THEME], langs: languages });
  return {
    /**
     * @param {string[]} lines
     * @param {string} language
     * @param {boolean} findSizes Whether `N` and `N + 1` become "size" tokens.
     * @returns {Token[][]}
     */
    highlight(lines, language, findSizes) {
      const lang = /** @type {import("shiki").BundledLanguage} */ (language);
      // The default limit is a time, past which a busy machine would leave a line plain.
      const options = { lang, theme: THEME, tokenizeTimeLimit: 0 };
      const themed = shiki.codeToTokensBase(lines.join("\n"), options);
      return lines.map((line, at) => toTokens(line, themed[at], findSizes));
    },
    close: () => shiki.dispose(),
  };
}

/**
 * @param {string} line
 * @param {import("shiki").ThemedToken[]} themed
 * @param {boolean} findSizes
 */
function toTokens(line, themed, findSizes) {
  /** @type {Token[0][]} One for each character. */
  const kinds = themed.flatMap(({ content, color }) =>
    Array(content.length).fill(KINDS[Number(color?.at(-1) ?? 0)]),
  );
  // Some grammars count the indent as part of a comment.
  kinds.fill("", 0, line.search(/\S|$/));
  for (const { 0: size, index } of findSizes ? line.matchAll(/\bN( \+ 1)?\b/g) : [])
    kinds.fill("size", index, index + size.length);

  /** @type {Token[]} */
  const tokens = [];
  kinds.forEach((kind, at) => {
    if (kind === kinds[at - 1]) tokens[tokens.length - 1][1] += line[at];
    else tokens.push([kind, line[at]]);
  });
  return tokens;
}
