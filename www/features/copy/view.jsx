import { cutProgram } from "../../listings/cut.js";
import { button } from "../../views/parts.jsx";
import { copyText } from "./clipboard.js";

/** @import { Language } from "../../listings/cut.js" */
/** @typedef {{ label: "code.copy" | "code.copied" | "code.copyFailed" }} Outcome */

const NOTICE_MS = 2000;

/**
 * The button that copies the author's code, or a whole program with this puzzle in it.
 * @type {import("../../model/feature.js").View<Outcome, "trace">}
 */
export const view = ({ scene: { words, code, pictures }, state, actions }) => {
  /** @param {Event} event */
  async function copy({ target }) {
    if (!state || !code) return;
    const [{ box, givens }] = pictures;
    const { choice, language } = code;
    const text = choice
      ? cutProgram(/** @type {Language} */ (language), { ...choice, box }, givens)
      : String(code.text);
    const isCopied = await copyText(text, /** @type {Element} */ (target).ownerDocument);
    const show = (/** @type {Outcome["label"]} */ label) => {
      state.label = label;
      actions.redraw();
    };
    show(isCopied ? "code.copied" : "code.copyFailed");
    setTimeout(show, NOTICE_MS, "code.copy");
  }
  return (
    <span title={code?.choice && words.say("code.copyHint")} aria-live="polite">
      {button(words.say(state?.label ?? "code.copy"), copy, { kind: "quiet" })}
    </span>
  );
};
