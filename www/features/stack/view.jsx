import { button } from "../../views/parts.jsx";
import { symbol } from "../../wording/words.js";
import { panel } from "../panel.jsx";

/**
 * The calls, innermost first, as a debugger lists them.
 * @type {import("../../model/feature.js").View<import("./choice.js").Choice, "stack">}
 */
export const view = ({ scene, state, actions }) => {
  const { words, call: chosen } = scene;
  const calls = (state?.callsIn(scene) ?? []).map((call, depth) => (
    <button
      class="call"
      aria-pressed={depth === state?.depth}
      onClick={() => actions.act(() => state?.toggle(depth))}
    >
      <span class="muted" translate={false}>
        {depth}
      </span>{" "}
      <span translate={false}>{words.cell(call)}</span>{" "}
      <b class="lock" translate={false}>
        {call.digit ? symbol(call.digit) : "·"}
      </b>{" "}
      <span class="muted">
        {call.reason
          ? words.say("stack.forced")
          : words.say("stack.left", { digits: words.digits(call.left) })}
      </span>{" "}
    </button>
  ));
  const content = calls.length ? calls.reverse() : <p class="muted">{words.say("stack.empty")}</p>;
  return panel(
    "stack",
    words.say("stack"),
    <div class="scroll">{content}</div>,
    chosen
      ? button(words.say("stack.goTo"), () => actions.seek(chosen.start), { kind: "link" })
      : words.say("stack.hint"),
  );
};
