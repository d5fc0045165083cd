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
import { Annotation, Compartment, RangeSet, Transaction } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  GutterMarker,
  gutterLineClass,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { ADAPTERS } from "../../runner/languages.js";

/**
 * @typedef {object} Shown
 * @property {string} code
 * @property {boolean} isRewritten Whether tidying or a fix made this text. Undo then brings back the text before it.
 * @property {string} syntax A language, or anything else for plain text.
 * @property {number | null} line
 * @property {number[]} suspects The lines to change.
 * @property {number[]} flagged The lines at which findings show. They are marked in the gutter.
 * @property {{ line: number } | null} revealed Each new one is scrolled to.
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
const SUSPECT = Decoration.line({ class: "suspect" });
const FLAG = new (class extends GutterMarker {
  elementClass = "flagged";
})();
const FROM_OUTSIDE = Annotation.define();

export class Editor {
  #view;
  #isClosed = false;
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

  /** A view listens to the window, which would keep it and its widget alive for good. The text and its undo list stay. */
  close() {
    if (!this.#isClosed) this.#view.destroy();
    this.#isClosed = true;
  }

  /**
   * @param {Element} place
   * @param {Shown} shown
   */
  show(place, shown) {
    if (this.#isClosed) {
      const root = /** @type {ShadowRoot} */ (place.getRootNode());
      [this.#view, this.#isClosed] = [new EditorView({ root, state: this.#view.state }), false];
    }
    const view = this.#view;
    const before = this.#shown;
    const { code, isRewritten, syntax, line, suspects, flagged, revealed, label, hint } =
      (this.#shown = shown);
    if (view.dom.parentNode !== place) place.append(view.dom);
    if (code !== before.code) {
      const changes = { from: 0, to: view.state.doc.length, insert: code };
      view.dispatch({
        changes,
        // Undo must not go back to before the text was loaded.
        annotations: [
          FROM_OUTSIDE.of(true),
          isRewritten ? isolateHistory.of("full") : Transaction.addToHistory.of(false),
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
    const isNewSuspect = `${suspects}` !== `${before.suspects}`;
    const hasMoved = line !== before.line || code !== before.code;
    if (hasMoved || isNewSuspect || `${flagged}` !== `${before.flagged}`) this.#markLines(shown);
    if (revealed && revealed !== before.revealed) this.#scrollTo(revealed.line);
    else if (isNewSuspect && suspects.length) this.#scrollTo(suspects[0]);
    else if (hasMoved && line) this.#scrollTo(line);
  }

  /** @param {Shown} shown */
  #markLines({ line: running, suspects, flagged }) {
    const { doc } = this.#view.state;
    /** @type {<T extends Decoration | GutterMarker>(mark: T, numbers: number[]) => import("@codemirror/state").Range<any>[]} */
    const ranges = (mark, numbers) =>
      numbers.filter((one) => one <= doc.lines).map((one) => mark.range(doc.line(one).from));
    const marks = [...ranges(RUNNING, running ? [running] : []), ...ranges(SUSPECT, suspects)];
    // Worked out from the text as it stands, since an edit may shorten it before the marks are taken off.
    const decorations = EditorView.decorations.compute(["doc"], (state) =>
      Decoration.set(state.doc === doc ? marks : [], true),
    );
    const flags = gutterLineClass.compute(["doc"], (state) =>
      RangeSet.of(state.doc === doc ? ranges(FLAG, flagged) : [], true),
    );
    this.#view.dispatch({ effects: this.#mark.reconfigure([decorations, flags]) });
  }

  /** @param {number} number */
  #scrollTo(number) {
    const view = this.#view;
    if (number > view.state.doc.lines) return;
    const { from } = view.state.doc.line(number);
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
