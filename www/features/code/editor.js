// The editor, which keeps its own part of the tree: the widget's drawing only tells it what has changed.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import {
  HighlightStyle,
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, Compartment, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { ADAPTERS } from "../../runner/languages.js";

/**
 * @typedef {object} Shown
 * @property {string} code
 * @property {boolean} isTidied Whether tidying made this text. Undo then brings back the text before it.
 * @property {string} syntax A language, or anything else for plain text.
 * @property {number | null} line
 * @property {string} label
 * @property {string} hint What an empty editor says.
 */

/** In the classes of the built-in listings, so that both take the same colours. */
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "is-keyword" },
  { tag: tags.number, class: "is-number" },
  { tag: tags.string, class: "is-string" },
  { tag: tags.comment, class: "is-comment" },
  { tag: tags.className, class: "is-type" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))],
    class: "is-function",
  },
]);
const RUNNING = Decoration.line({
  class: "running",
  attributes: { part: "active-line", "aria-current": "step" },
});
const FROM_OUTSIDE = Annotation.define();

export class Editor {
  #view;
  #setting = new Compartment();
  #mark = new Compartment();
  /** @type {Partial<Shown>} */
  #shown = { code: "" };

  /**
   * @param {ShadowRoot} root
   * @param {Pick<import("./code-session.js").CodeSession, "edit" | "paste" | "start">} codeSession
   */
  constructor(root, codeSession) {
    const run = () => (codeSession.start(), true);
    this.#view = new EditorView({
      root,
      extensions: [
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(COLOURS),
        // Escape and then Tab leaves the editor.
        keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        this.#setting.of([]),
        this.#mark.of([]),
        EditorView.updateListener.of(({ docChanged, changes, state, transactions }) => {
          if (!docChanged || transactions.some((one) => one.annotation(FROM_OUTSIDE))) return;
          const code = (this.#shown.code = state.doc.toString());
          let kept = 0;
          changes.iterGaps((_, __, length) => (kept += length));
          if (code.length - kept > kept + 1) codeSession.paste(code);
          else codeSession.edit(code);
        }),
      ],
    });
  }

  /**
   * @param {Element} place
   * @param {Shown} shown
   */
  show(place, shown) {
    const view = this.#view;
    const before = this.#shown;
    const { code, isTidied, syntax, line, label, hint } = (this.#shown = shown);
    if (view.dom.parentNode !== place) place.append(view.dom);
    if (code !== before.code) {
      const changes = { from: 0, to: view.state.doc.length, insert: code };
      view.dispatch({
        changes,
        // Undo must not go back to before the text was loaded.
        annotations: [
          FROM_OUTSIDE.of(true),
          isTidied ? isolateHistory.of("full") : Transaction.addToHistory.of(false),
        ],
        effects: this.#mark.reconfigure([]),
      });
    }
    if (syntax !== before.syntax || label !== before.label || hint !== before.hint) {
      const adapter = ADAPTERS[syntax];
      const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
      view.dispatch({
        effects: this.#setting.reconfigure([
          adapter ? [adapter.syntax, indentUnit.of(adapter.indent)] : EditorView.lineWrapping,
          attributes,
          placeholder(hint),
        ]),
      });
    }
    if (line !== before.line || code !== before.code) this.#markLine(line);
  }

  /** @param {number | null} number */
  #markLine(number) {
    const view = this.#view;
    const { doc } = view.state;
    const from = number && number <= doc.lines ? doc.line(number).from : null;
    // Worked out from the text as it stands, since an edit may shorten it before the mark is taken off.
    const mark = EditorView.decorations.compute(["doc"], (state) =>
      Decoration.set(from !== null && state.doc === doc ? RUNNING.range(from) : []),
    );
    view.dispatch({ effects: this.#mark.reconfigure(mark) });
    if (from === null) return;
    // Only the editor scrolls, and never the page.
    view.requestMeasure({
      read: () => ({
        block: view.lineBlockAt(Math.min(from, view.state.doc.length)),
        room: view.scrollDOM.clientHeight,
      }),
      write({ block: { top, bottom }, room }) {
        const { scrollDOM } = view;
        const isInView =
          top >= scrollDOM.scrollTop + 20 && bottom <= scrollDOM.scrollTop + room - 30;
        if (!isInView) scrollDOM.scrollTop = top - room / 2;
      },
    });
  }
}
