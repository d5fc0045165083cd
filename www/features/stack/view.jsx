import { miniBoard } from "../../views/mini-board.jsx";
import { button } from "../../views/parts.jsx";
import { symbol } from "../../wording/words.js";
import { panel } from "../panel.jsx";

/** A deeper stack is of a 9×9 or more, and the boards of its older calls would slow fast play. */
const MOST_DRAWN_IN_PLAY = 12;

/**
 * The calls, innermost first. Each is the board as far as that call's own digit.
 * @type {import("../../model/feature.js").View<import("./choice.js").Choice, "stack">}
 */
export const view = ({ scene, state, actions }) => {
  const {
    words,
    call: chosen,
    live,
    pictures: [board],
  } = scene;
  const open = (board && state?.callsIn(scene)) ?? [];
  const cells = Uint8Array.from(board?.givens ?? []);
  const calls = open.map((call, depth) => {
    const at = call.row * board.size + call.col;
    cells[at] = board.cells[at];
    if (live?.playing && depth < open.length - MOST_DRAWN_IN_PLAY) return null;
    return (
      <button
        class="call"
        aria-pressed={depth === state?.depth}
        onClick={() => actions.act(() => state?.toggle(depth))}
      >
        {miniBoard(board, cells, at)}
        <span translate={false}>
          <span class="depth muted">{depth}</span> {words.cell(call)}{" "}
          <b class="lock">{call.digit ? symbol(call.digit) : "·"}</b>
        </span>{" "}
        <span class="muted">
          {call.reason
            ? words.say("stack.forced")
            : words.say("stack.left", { digits: words.digits(call.left) })}
        </span>{" "}
      </button>
    );
  });
  return panel(
    "stack",
    words.say("stack"),
    <div class="calls">
      {calls.length ? calls.reverse() : <p class="note">{words.say("stack.empty")}</p>}
    </div>,
    chosen
      ? button(words.say("stack.goTo"), () => actions.seek(chosen.start), { kind: "link" })
      : calls.length > 0 && words.say("stack.hint"),
  );
};
