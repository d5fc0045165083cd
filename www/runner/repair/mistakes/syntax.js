// What keeps a program from being read. There is no sound tree then, so these go by the line of the error.

/**
 * @import { Change } from "../changes.js"
 * @import { Code } from "../code.js"
 */

/** @type {[RegExp, string][]} Each match in turn is replaced. */
const SLIPS = [
  [/(?<![=!<>+*/%&|^-])=(?!=)/g, "=="],
  [/=([<>])/g, "$1="],
  [/\belse if\b/g, "elif"],
  [/\belif\b/g, "else if"],
  [/&&/g, "and"],
  [/\|\|/g, "or"],
  [/\+\+/g, " += 1"],
  ...[":", ")", "]", " {"].map(
    (end) => /** @type {[RegExp, string]} */ ([/(?<=\S)(?=\s*($|#|\/\/))/g, end]),
  ),
  ...[")", "]"].map((end) => /** @type {[RegExp, string]} */ ([/(?<=\S)(?=\s*[:;{]\s*$)/g, end])),
  [/[)\]}](?=\W*$)/g, ""],
  [/(?<=[\])\d])(?=\s+[[\w])|(?<=\])$/g, ","],
];

/**
 * @param {Code} code
 * @param {number} errorLine
 * @returns {Iterable<Change>}
 */
export function* syntaxChanges(code, errorLine) {
  const filled = (/** @type {number} */ number, /** @type {number} */ step) => {
    while (code.line(number)?.text.trim() === "") number += step;
    return code.line(number);
  };
  const [before, after] = [filled(errorLine - 1, -1), filled(errorLine + 1, 1)];
  for (const [cost, line] of [code.line(errorLine), before].entries()) {
    if (!line) continue;
    /** @type {(from: number, to: number, insert: string) => Change} */
    const change = (from, to, insert) => ({
      mistake: "syntax",
      cost,
      node: code.root,
      at: line.from,
      edits: [{ from: line.from + from, to: line.from + to, insert }],
    });
    for (const [slip, meant] of SLIPS)
      for (const { 0: text, 1: group, index } of line.text.matchAll(slip))
        yield change(index, index + text.length, meant.replace("$1", group));
    const indentOf = (/** @type {string} */ text) => text.slice(0, text.search(/\S|$/));
    const own = indentOf(line.text);
    if (code.dialect.hasBraces)
      yield change(line.text.length, line.text.length, `\n${own.slice(code.indent.length)}}`);
    const near = [before, after].flatMap((one) =>
      one && !code.dialect.hasBraces ? indentOf(one.text) : [],
    );
    for (const indent of near.flatMap((one) => [
      one,
      one + code.indent,
      one.slice(code.indent.length),
    ]))
      yield { ...change(0, own.length, indent), mistake: "misplaced" };
  }
}
