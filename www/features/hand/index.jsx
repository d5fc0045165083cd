// `mode="hand"`: the reader makes the moves, and their own tree grows beside the board.
import { PUZZLES } from "../../lessons/puzzles.js";
import { STORAGE_OPTION, slotFor } from "../../storage/slot.js";
import { button } from "../../views/parts.jsx";
import { symbol } from "../../wording/words.js";
import { Hand } from "./hand.js";
import styles from "./styles.css";
import { HandTrack } from "./track.js";

const WORDS = {
  "hand.start": "Your turn. Choose a digit for the outlined cell, or pick another cell first.",
  "hand.chosen": "{text}, chosen",
  "hand.picked": "Now choose a digit for [try|{cell}].",
  "hand.filled": "{cell} is filled. Pick an empty cell, or back out.",
  "hand.lock": "{digit} fits at {cell}, so it is [lock|locked]. That doesn't make it right.",
  "hand.deadend":
    "[clash|Dead end]: no digit is left for {cell}. [backtrack|Back out] of the last guess, the {digit} at {guess}.",
  "hand.stuck": "This is a [clash|dead end], and the only way is to [backtrack|back out].",
  "hand.solved": "[solved|Solved.]",
  "hand.alone": "You made {count} {count|try|tries}.",
  "hand.shared": "You made {count} {count|try|tries}, and the solver {more} more.",
  "hand.benchmark": "{strategy} makes {count} from the start.",
  "hand.right": "[solved|Not yet]: a solution agrees with every digit on the board.",
  "hand.wrong":
    "[clash|Yes]: no solution has {digit} at {cell} with the digits before it. That was your first wrong guess.",
  "hand.noSolution": "No guess is at fault: this puzzle has [clash|no solution].",
  "hand.unfinishable":
    "The solver [clash|can't finish], since this puzzle has no solution. It made {count} {count|try|tries} to be sure.",
  "hand.tooLong": "That takes too long to work out here.",
  "hand.digits": "Digits",
  "hand.back": "Back out",
  "hand.check": "Have I gone wrong?",
  "hand.finish": "Let the solver finish",
  "hand.again": "Start over",
  "hand.latest": "Go to the latest move",
  "hand.tries": "{count} {count|try|tries}",
};

/** @type {import("../../model/feature.js").View<Hand>} */
const keypad = ({ scene: { words, size }, state: hand, actions }) => {
  const tried = hand?.tried ?? [];
  const isOver = !hand?.cell;
  const digits = Array.from({ length: size }, (_, at) =>
    button(
      <span translate={false}>{symbol(at + 1)}</span>,
      () => actions.move(() => hand?.write(at + 1)),
      {
        idle: isOver || hand.isStuck || tried.includes(at + 1),
      },
    ),
  );
  return (
    <div part="hand" class="hand">
      <div class="choices">
        <div class="choices digits" role="group" aria-label={words.say("hand.digits")}>
          {digits}
        </div>
        {button(words.say("hand.back"), () => actions.move(() => hand?.backOut()), {
          idle: !hand?.depth,
          kind: hand?.isStuck ? "back primary" : "back",
        })}
      </div>
      <div class="choices">
        {button(words.say("hand.check"), () => actions.move(() => hand?.check()), {
          kind: "link",
          idle: isOver,
        })}
        {button(words.say("hand.finish"), () => actions.move(() => hand?.finish()), {
          kind: "link",
          idle: isOver,
        })}
        {button(words.say("hand.again"), actions.reset, { kind: "link" })}
        {hand?.isLookingBack && button(words.say("hand.latest"), actions.end, { kind: "link" })}
        <span class="muted tally">
          {words.say("hand.tries", { count: hand?.triesBy("reader") ?? 0 })}
        </span>
      </div>
    </div>
  );
};

/** @type {import("../../model/feature.js").Feature<Hand>} */
export const byHand = {
  name: "hand",
  words: WORDS,
  styles: [styles],
  lessons: {
    hand: { attributes: { mode: "hand", puzzle: PUZZLES.backtrack, speed: "4" }, frames: [] },
  },
  mode: { name: "hand", title: "By hand", Track: HandTrack, hasOwnStops: true },
  options: { storage: STORAGE_OPTION },
  amendSettings: (settings, input) => ({
    ...settings,
    // The moves belong to the puzzle, so they outlast a change of strategy.
    slot: slotFor(input, settings.options.storage, [
      "hand",
      settings.plan.puzzle,
      settings.plan.box,
    ]),
    // There is no code to show, and the tree takes its place.
    panels: [...new Set(settings.panels.map((one) => (one === "code" ? "tree" : one)))],
  }),
  start: (session, saved) => new Hand(/** @type {any} */ (session), saved),
  views: { story: keypad },
  onKey({ scene, state: hand, actions }, { key }) {
    const digit = key.length === 1 ? parseInt(key, 17) : 0;
    if (key === "Backspace") return () => actions.move(() => hand?.backOut());
    if (digit > 0 && digit <= scene.size) return () => actions.move(() => hand?.write(digit));
  },
};
