// The board, and beside it the editor with its Run button.
import { CATALOGUE } from "../../runner/catalogue.js";
import { board } from "../../views/board.jsx";
import { languageSelect, variablesBox } from "../../views/code.jsx";
import { button } from "../../views/parts.jsx";
import { Editor } from "./editor.js";
import { LOG_LINES } from "./lessons.js";
import { titleOf } from "./findings.js";
import { dropTarget } from "./offline-view.jsx";
import { outcome } from "./report.jsx";

/**
 * @import { Words } from "../../wording/words.js"
 * @import { CodeSession } from "./code-session.js"
 * @import { LineCursor } from "./line-cursor.js"
 */

/** @type {import("../../model/feature.js").View<LineCursor>} */
export const workbench = ({ scene, state, actions }) => {
  const { words, pictures, pick } = scene;
  const codeSession = /** @type {CodeSession} */ (scene.settings.codeSession);
  const { code, reads, language } = codeSession.request;
  // A call that is chosen in the stack is shown as it was at its last write.
  const chosenAt = scene.call?.lockedAt;
  const { line = null, variables = [] } =
    chosenAt && codeSession.recorded && !codeSession.isEdited
      ? {
          line: codeSession.recorded.lineAt(chosenAt),
          variables: codeSession.recorded.variablesAt(chosenAt),
        }
      : (state ?? {});

  /** @param {HTMLElement | null} place */
  function showEditor(place) {
    // What is typed before the page is whole could be neither kept nor told from the starter.
    if (!place || !state || codeSession.input.isArriving) return;
    const root = /** @type {ShadowRoot} */ (codeSession.input.host?.shadowRoot);
    // A widget that only a script uses needs no editor, and nothing would close one.
    if (!root.isConnected) return;
    const editor = (codeSession.editor ??= new Editor(root, codeSession));
    const texts = { label: words.say(`own.editor.${reads}`), hint: words.say(`own.hint.${reads}`) };
    editor.show(place, {
      code,
      isRewritten: code === codeSession.rewrittenCode,
      syntax: reads === "program" ? language : "",
      line,
      suspects: codeSession.suspects,
      flagged: codeSession.flagged,
      revealed: codeSession.revealed,
      ...texts,
    });
  }

  return [
    pictures.length > 1
      ? versions(pictures, words)
      : board(pictures[0], words, { onPick: pick && ((cell) => actions.move(() => pick(cell))) }),
    <div class={`code own reads-${reads}`} {...dropTarget(codeSession)}>
      <div class="head">
        {reads === "answer" ? <span /> : languageMenu(codeSession, words)}
        {status(codeSession, words)}
        {codeSession.progress
          ? button(words.say("own.stop"), () => codeSession.stop(), { kind: "run" })
          : button(words.say(`own.run.${reads}`), () => codeSession.start(), {
              kind: "run primary",
              idle: !state,
            })}
      </div>
      {reads === "log" && logLine(language, words)}
      <div part="editor" class="editor" translate={false} ref={showEditor} />
      {reads === "program" && (
        <div class="foot">
          {variablesBox(variables.map(([name, value]) => [`${name} =`, value]))}
          {state?.canTrace && detailSwitch(codeSession, words)}
        </div>
      )}
      {codeSession.draft && draftNote(codeSession, codeSession.draft, words)}
    </div>,
  ];
};

/**
 * @param {import("../../canvas/board-painter.js").Picture[]} pictures
 * @param {Words} words
 */
const versions = (pictures, words) => (
  <div class="versions">
    {[words.say("own.version.yours"), words.say("own.version.fixed")].map((name, at) => (
      <div part="lane">
        <b>{name}</b>
        {board(pictures[at], words, { name })}
      </div>
    ))}
  </div>
);

/**
 * @param {CodeSession} codeSession
 * @param {import("./draft.js").Draft} draft
 * @param {Words} words
 */
function draftNote(codeSession, { code, hasEarlier }, words) {
  /** @param {"toStarter" | "toEarlier"} way */
  const link = (way) => (
    <span key={way}>
      {button(words.say(`own.${way}`), () => codeSession.swapDraft(way), { kind: "link" })}
    </span>
  );
  const links = [code !== undefined && link("toStarter"), hasEarlier && link("toEarlier")].filter(
    Boolean,
  );
  return (
    // On a phone the editor shrinks as it loses the focus, which would move the button from under the press.
    <p class="note draft" onMouseDown={(event) => event.preventDefault()}>
      {links.length ? links : words.say("own.kept")}
    </p>
  );
}

/**
 * @param {CodeSession} codeSession
 * @param {Words} words
 */
function languageMenu(codeSession, words) {
  const { reads, language } = codeSession.request;
  const names = new Set([...Object.keys(reads === "log" ? LOG_LINES : CATALOGUE), language]);
  const offered = [...names].map((name) => ({ name, title: titleOf(name) }));
  return languageSelect(offered, language, words, codeSession);
}

/**
 * @param {CodeSession} codeSession
 * @param {Words} words
 */
function status(codeSession, words) {
  const { progress, assessment, isEdited, request } = codeSession;
  // The report says it too, but on a small screen that is out of sight.
  const isTold = assessment && !isEdited && request.reads !== "answer";
  if (!progress)
    return (
      <span class="progress" aria-hidden="true">
        {isTold && outcome(assessment, words)}
      </span>
    );
  const { phase, amount, total } = progress;
  const text = words.say(`own.progress.${phase}`, {
    count: amount,
    language: titleOf(request.language),
    megabytes: Math.round(total / 1e6),
  });
  return (
    <span class="progress">
      {phase === "loading" && <progress value={amount / total} aria-label={text} />}
      <span>{text}</span>
    </span>
  );
}

/**
 * @param {string} language
 * @param {Words} words
 */
const logLine = (language, words) => (
  <p class="note log-line">
    {words.say("own.logLine")} <code translate={false}>{LOG_LINES[language]}</code>
  </p>
);

/**
 * @param {CodeSession} codeSession
 * @param {Words} words
 */
const detailSwitch = (codeSession, words) => (
  <label class="detail">
    <input
      type="checkbox"
      checked={codeSession.request.detail === "lines"}
      onChange={({ currentTarget }) =>
        codeSession.choose("detail", currentTarget.checked ? "lines" : "")
      }
    />
    {words.say("own.everyLine")}
  </label>
);
