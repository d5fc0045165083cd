import { EVENT_MARKS } from "../../listings/marks.js";
import { button } from "../../views/parts.jsx";
import { panel } from "../panel.jsx";
import { MOVES } from "./debugger.js";

/**
 * @import { Feature, View } from "../../model/feature.js"
 * @import { Debugger } from "./debugger.js"
 */

/** @type {View<Debugger, "find">} */
export const view = ({ scene: { words, live }, state, actions }) => {
  const count = state?.breakpoints.size ?? 0;
  const note = state?.isStranded ? "debug.stranded" : count ? "debug.count" : "debug.hint";
  const clear = () => actions.act(() => state?.breakpoints.clear());
  const moves = /** @type {(keyof typeof MOVES)[]} */ (Object.keys(MOVES)).map((move) =>
    button(words.say(`debug.${move}`), () => actions.move(() => state?.go(move)), { idle: !state }),
  );
  return panel(
    "debug",
    words.say("debug"),
    [
      <div class="choices">{moves}</div>,
      <p class="note" aria-live="polite">
        {words.say(note, { count })}
      </p>,
    ],
    live?.isBusy
      ? button(words.say("cancel"), actions.cancel, { kind: "link" })
      : button(words.say("debug.clear"), clear, { kind: "link", idle: !count }),
  );
};

/** @type {Feature<Debugger, "find">["lineNumber"]} */
export const lineNumber = ({ scene: { words }, state, actions }, line, number) => {
  const marks = line.marks.filter((mark) => EVENT_MARKS.includes(mark));
  if (!marks.length) return null;
  return (
    <button
      class="number"
      aria-label={words.say("code.breakpoint", { line: number })}
      aria-pressed={Boolean(state?.breakpoints.has(marks[0]))}
      onClick={() => actions.act(() => state?.toggleLine(marks))}
    >
      {number}
    </button>
  );
};
