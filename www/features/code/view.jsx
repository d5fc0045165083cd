// The board, and beside it the editor with its Run button.
import { LANGUAGES } from "../../listings/index.js";
import { RUNNABLE } from "../../runner/protocol.js";
import { board } from "../../views/board.jsx";
import { languageSelect, variablesBox } from "../../views/code.jsx";
import { button } from "../../views/parts.jsx";
import { Editor } from "./editor.js";
import { LOG_LINES } from "./lessons.js";
import { outcome } from "./report.jsx";

/**
 * @import { Words } from "../../wording/words.js"
 * @import { Desk } from "./desk.js"
 * @import { Reading } from "./state.js"
 */

/** @type {WeakMap<Desk, Editor>} An editor keeps its undo list from run to run. */
const editors = new WeakMap();

/** @type {import("../feature.js").View<Reading>} */
export const workbench = ({ scene, state, actions }) => {
  const { words, pictures, pick } = scene;
  const desk = /** @type {Desk} */ (scene.settings.desk);
  const { code, reads, language } = desk.terms;
  // A call that is chosen in the stack is shown as it was at its last write.
  const chosenAt = scene.call?.lockedAt;
  const { line = null, variables = [] } =
    chosenAt && desk.take && !desk.isEdited
      ? { line: desk.take.lineAt(chosenAt), variables: desk.take.variablesAt(chosenAt) }
      : (state ?? {});

  /** @param {HTMLElement | null} place */
  function showEditor(place) {
    // What is typed before the page is whole could be neither kept nor told from the starter.
    if (!place || !state || desk.source.isArriving) return;
    const root = /** @type {ShadowRoot} */ (desk.source.host?.shadowRoot);
    const editor = editors.get(desk) ?? new Editor(root, desk);
    editors.set(desk, editor);
    const texts = { label: words.say(`own.editor.${reads}`), hint: words.say(`own.hint.${reads}`) };
    editor.show(place, {
      code,
      syntax: reads === "program" ? language : "",
      line,
      ...texts,
    });
  }

  return [
    board(pictures[0], words, { onPick: pick && ((cell) => actions.move(() => pick(cell))) }),
    <div class={`code own reads-${reads}`}>
      <div class="head">
        {reads === "answer" ? <span /> : languageMenu(desk, words)}
        {status(desk, words)}
        {desk.progress
          ? button(words.say("own.stop"), () => desk.stop(), { kind: "run" })
          : button(words.say(`own.run.${reads}`), () => desk.start(), {
              kind: "run primary",
              idle: !state,
            })}
      </div>
      {reads === "log" && logLine(language, words)}
      <div part="editor" class="editor" translate={false} ref={showEditor} />
      {reads === "program" && (
        <div class="foot">
          {variablesBox(variables.map(([name, value]) => [`${name} =`, value]))}
          {state?.canTrace && detailSwitch(desk, words)}
        </div>
      )}
      {desk.draft && draftNote(desk, desk.draft, words)}
    </div>,
  ];
};

/**
 * @param {Desk} desk
 * @param {import("./draft.js").Draft} draft
 * @param {Words} words
 */
function draftNote(desk, { code, isSetAside }, words) {
  const label = isSetAside ? "own.toDraft" : code !== undefined && "own.toStarter";
  return (
    // On a phone the editor shrinks as it loses the focus, which would move the button from under the press.
    <p class="note draft" onMouseDown={(event) => event.preventDefault()}>
      {label
        ? button(words.say(label), () => desk.swapDraft(), { kind: "link" })
        : words.say("own.kept")}
    </p>
  );
}

/**
 * @param {Desk} desk
 * @param {Words} words
 */
function languageMenu(desk, words) {
  const { reads, language } = desk.terms;
  const offered = Object.entries(LANGUAGES)
    .filter(([name]) => reads === "log" || name === language || RUNNABLE.includes(name))
    .map(([name, title]) => ({ name, title }));
  return languageSelect(offered, language, words, desk);
}

/**
 * @param {Desk} desk
 * @param {Words} words
 */
function status(desk, words) {
  const { progress, verdict, isEdited, terms } = desk;
  // The report says it too, but on a small screen that is out of sight.
  const isTold = verdict && !isEdited && terms.reads !== "answer";
  if (!progress)
    return (
      <span class="progress" aria-hidden="true">
        {isTold && outcome(verdict, words)}
      </span>
    );
  const { phase, amount } = progress;
  const text = words.say(`own.progress.${phase}`, { count: amount });
  return (
    <span class="progress">
      {phase === "loading" && <progress value={amount} aria-label={text} />}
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
    {words.say("own.logLine")}{" "}
    <code translate={false}>{LOG_LINES[/** @type {keyof typeof LOG_LINES} */ (language)]}</code>
  </p>
);

/**
 * @param {Desk} desk
 * @param {Words} words
 */
const detailSwitch = (desk, words) => (
  <label class="detail">
    <input
      type="checkbox"
      checked={desk.terms.detail === "lines"}
      onChange={({ currentTarget }) => desk.choose("detail", currentTarget.checked ? "lines" : "")}
    />
    {words.say("own.everyLine")}
  </label>
);
