import { button, coloured } from "../../views/parts.jsx";
import { symbol } from "../../wording/words.js";
import { panel } from "../panel.jsx";

/** @typedef {import("../../model/feature.js").View<import("./inquiry.js").Inquiry, import("./inquiry.js").Needs>} View */

/**
 * What blocks each digit at a dead end, and which guess is to blame.
 * @type {View}
 */
export const view = (props) => {
  const { scene, state, actions } = props;
  const { words, live } = scene;
  const idle = !state;
  return panel("why", words.say("why"), [
    <div class="choices">
      {button(words.say("why.toDeadEnd"), () => actions.move(() => state?.toDeadEnd()), { idle })}
      {live?.isBusy
        ? button(words.say("cancel"), actions.cancel)
        : button(words.say("why.find"), () => actions.move(() => state?.toWrongGuess()), { idle })}
    </div>,
    <div
      class="scroll"
      tabIndex={0}
      role="group"
      aria-label={words.say("why")}
      aria-live={live?.playing ? "off" : "polite"}
    >
      {state?.isStranded && <p class="muted">{words.say("why.noOther")}</p>}
      {account(props)}
    </div>,
  ]);
};

/** @type {View} */
const account = ({ scene: { words }, track, state }) => {
  if (state?.finding) {
    const { outcome, call, cost = 0 } = state.finding;
    const values = call && { digit: symbol(call.digit), cell: words.cell(call), cost };
    return <p>{coloured(words.say(`why.${outcome}`, values))}</p>;
  }
  const blockers = track?.blockers();
  if (!blockers) return <p class="muted">{words.say("why.hint")}</p>;
  // A cell that is wiped out has no call.
  const guesses = track?.event?.kind === "deadend" ? track.stack().at(-1)?.finished : [];
  return blockers.map((conflicts, index) => {
    const guess = guesses?.find(({ digit }) => digit === index + 1);
    const reason = guess
      ? words.say(guess.solutions ? "why.fruitful" : "why.failed", {
          count: guess.end - guess.start,
        })
      : words.say(conflicts.length ? "why.blocked" : "why.ruledOut", {
          places: words.places(conflicts),
        });
    return (
      <p class="reason">
        <b translate={false}>{symbol(index + 1)}</b> {coloured(reason)}
      </p>
    );
  });
};
