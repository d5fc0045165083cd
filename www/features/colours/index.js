// Colours for an author's code: their page's, or ours where it has left the code plain.
import { languages, tokenizeText } from "prism-code-editor/prism";
import "prism-code-editor/prism/languages/clike";
import "prism-code-editor/prism/languages/python";
import { pageColours } from "./page.js";
import styles from "./styles.css";

/**
 * @import { TokenStream } from "prism-code-editor/prism"
 * @import { Token, TokenKind } from "../../listings/cut.js"
 */

/** @type {Record<string, TokenKind | undefined>} */
const KINDS = {
  keyword: "keyword",
  boolean: "keyword",
  number: "number",
  function: "function",
  comment: "comment",
  string: "string",
  "triple-quoted-string": "string",
  "class-name": "type",
};

/** One grammar serves all the languages with braces. A grammar for each would add 4 KB. */
const BRACED = {
  ...languages.clike,
  // A quote that closes no character starts a lifetime in Rust.
  string: /"(?:\\.|[^"\\\n])*"|`[^`]*`|(?<![&<])'(?:\\.|[^'\\\n])*'/,
  "class-name":
    /\b(?:auto|bool|boolean|char|int|long|size_t|[iu](?:8|16|32|64|size)|void|[A-Z][a-z]\w*)\b/,
  keyword:
    /\b(?:break|case|class|const|continue|do|else|enum|final|fn|for|func|function|if|impl|import|in|let|loop|match|mut|namespace|new|nil|null|nullptr|of|private|pub|public|range|return|static|struct|switch|this|use|using|var|while)\b/,
};

/**
 * @param {TokenStream | string} content
 * @param {TokenKind} kind
 * @returns {Token[]}
 */
const flatten = (content, kind) =>
  typeof content === "string"
    ? [[kind, content]]
    : content.flatMap((one) =>
        typeof one === "string"
          ? flatten(one, kind)
          : flatten(one.content, KINDS[one.type] ?? kind),
      );

/** @type {import("../../model/feature.js").Feature} */
export const colours = {
  name: "colours",
  styles: [styles],
  colour({ text, block }, language) {
    // Most other languages look like one of these two.
    const isBraced = language.toLowerCase() !== "python" && /[;{] *$/m.test(text);
    const grammar = isBraced ? BRACED : languages.python;
    return (block && pageColours(block)) ?? { tokens: flatten(tokenizeText(text, grammar), "") };
  },
};
