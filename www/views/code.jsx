// A listing, its running line and the values of its variables. It is handed all of them.
import { symbol } from "../wording/words.js";

/**
 * @import { Actions } from "../model/actions.js"
 * @import { Line, Listing, Names } from "../listings/cut.js"
 * @import { Trace, Values } from "../tracks/track.js"
 * @import { Words } from "../wording/words.js"
 *
 * @typedef {object} Code
 * @property {Listing} listing
 * @property {object} [choice] There if the listing is a built-in one.
 * @property {Trace} [trace]
 * @property {Record<string, string | undefined>} notes By mark, what stands at the end of its line.
 * @property {[first: number, last: number][]} pointed The lines that the prose points at.
 * @property {{ name: string, title: string }[]} languages
 * @property {{ name: string }} language
 * @property {import("preact").ComponentChildren} tools What stands beside the language.
 * @property {(line: Line, number: number) => import("preact").ComponentChildren} lineNumber
 *   What stands in place of a line's plain number, if anything does.
 */

/**
 * @param {Code} code
 * @param {Words} words
 * @param {Actions} actions
 */
export function code(
  { listing, choice, trace, pointed, notes, languages, language, tools, lineNumber },
  words,
  actions,
) {
  const lines = listing.lines.map((line, index) => {
    const isActive = trace !== undefined && line.marks.includes(trace.mark);
    const isPointed = pointed.some(([first, last]) => first <= index + 1 && index < last);
    return (
      <div
        part={isActive ? "line active-line" : "line"}
        class={`line${line.changed ? " changed" : ""}${isPointed ? " pointed" : ""}`}
        data-note={line.marks.map((mark) => notes[mark]).find(Boolean)}
        aria-current={isActive ? "step" : undefined}
      >
        {lineNumber(line, index + 1) ?? (
          <span class="number" aria-hidden="true">
            {index + 1}
          </span>
        )}
        <code>
          {line.tokens.map(([kind, text, style]) => (
            <span class={`is-${kind}`} style={style}>
              {kind === "comment" && choice ? reworded(text, words) : text}
            </span>
          ))}
        </code>
      </div>
    );
  });
  return (
    <div class="code">
      <div class="head">
        {languageMenu(languages, language.name, words, actions)}
        {tools}
      </div>
      <div
        part="code"
        class={listing.ground ? "lines grounded" : "lines"}
        style={{ "--columns": listing.columns, ...listing.ground }}
        translate={false}
        tabIndex={0}
        role="group"
        aria-label={words.say("code")}
      >
        {lines}
      </div>
      {variablesBox(variables(trace?.values ?? {}, listing.names))}
    </div>
  );
}

/** @param {import("preact").ComponentChild[][]} pairs Each is a name with its sign, and a value. */
export const variablesBox = (pairs) => (
  <div part="variables" class="variables" translate={false}>
    {pairs.map(([name, value]) => (
      <span>
        {name} <b>{value}</b>{" "}
      </span>
    ))}
  </div>
);

/** @type {(comment: string, words: Words) => string} Its key is made of its words. */
const reworded = (comment, words) =>
  comment.replace(/\w.*/, (text) => words.reword(`comment.${text.match(/\w+/g)?.join("-")}`, text));

/**
 * @param {Code["languages"]} languages
 * @param {string} language
 * @param {Words} words
 * @param {Actions} actions
 */
function languageMenu(languages, language, words, actions) {
  if (languages.length === 1) {
    return (
      <span part="language" class="language" translate={false}>
        {languages[0].title}
      </span>
    );
  }
  return languageSelect(languages, language, words, actions);
}

/**
 * @param {{ name: string, title: string }[]} languages
 * @param {string} language
 * @param {Words} words
 * @param {{ choose(name: "language", value: string): void }} chooser
 */
export function languageSelect(languages, language, words, chooser) {
  return (
    <select
      part="language"
      aria-label={words.say("code.language")}
      translate={false}
      value={language}
      onChange={({ currentTarget }) => chooser.choose("language", currentTarget.value)}
    >
      {languages.map(({ name, title }) => (
        <option value={name}>{title}</option>
      ))}
    </select>
  );
}

/**
 * @param {Values} values
 * @param {Names} names
 */
function variables({ row, col, digit, candidates, fits }, names) {
  const all = [
    [`${names.row} =`, row],
    [`${names.col} =`, col],
    [`${names.digit} =`, digit && digit > 9 ? `${digit} (${symbol(digit)})` : digit],
    [`${names.candidates} =`, candidates && `{${candidates}}`],
    [`${names.fits} →`, fits === undefined ? fits : names[`${fits}`]],
  ];
  return all.filter(([, value]) => value !== undefined);
}
