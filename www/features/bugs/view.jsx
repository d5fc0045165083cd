import { board } from "../../views/board.jsx";
import { button, coloured } from "../../views/parts.jsx";
import { panel } from "../panel.jsx";

/**
 * @import { Scene } from "../../model/scene.js"
 * @import { StepEvent } from "../../engine.js"
 * @import { Words } from "../../wording/words.js"
 * @import { BugReport } from "./report.js"
 */

/** @type {(scene: Scene, report?: BugReport) => BugReport["instead"]} */
const insteadAt = ({ live }, report) =>
  live?.position === report?.difference ? report?.instead : undefined;

/**
 * At the first difference, the correct run's board is drawn too.
 * @param {Scene} scene
 * @param {BugReport} report
 */
export function withCorrectBoard(scene, report) {
  const instead = insteadAt(scene, report);
  return instead
    ? { pictures: [...scene.pictures, { ...instead.picture, origin: scene.words.origin }] }
    : {};
}

/**
 * @param {StepEvent | null | undefined} event
 * @param {Words} words
 */
function moveOf(event, words) {
  if (!event) return words.say("bug.move.none");
  const digits = "candidates" in event ? words.digits(event.candidates) : "";
  const kind = /** @type {Exclude<StepEvent["kind"], "strike" | "wipeout">} */ (event.kind);
  return words.about(event)(`bug.move.${kind}`, { digits });
}

/**
 * What the bug is, where it first shows, and how the run ends.
 * @type {import("../../model/feature.js").View<BugReport, "variant">}
 */
export const view = ({ scene, state, track, actions }) => {
  const { words, error, settings, live } = scene;
  const { bug, range } = settings.plan;
  if (!bug || (error && !state)) return null;
  const { difference, outcome } = state ?? {};
  const jump = difference
    ? button(words.say("bug.difference", { step: difference }), () => actions.seek(difference), {
        idle: difference < range[0] || difference > range[1],
      })
    : difference === null && words.say("bug.same");
  const isTold = state?.isRevealed || live?.atEnd;
  const reveal = () => actions.act(() => state && (state.isRevealed = true));
  const instead = insteadAt(scene, state);
  return panel("bug", words.say("bug", { name: words.say(`bug.name.${bug}`) }), [
    // A lesson's first caption says it.
    !settings.lesson && <p>{words.say(`bug.${bug}`)}</p>,
    <p class="outcome">
      {isTold
        ? coloured(words.say(`bug.${outcome ?? "pending"}`))
        : [words.say("bug.ask"), " ", button(words.say("bug.reveal"), reveal, { kind: "link" })]}
    </p>,
    <div class="choices">{jump}</div>,
    instead && (
      <div class="instead">
        {board(scene.pictures.at(-1), words, { name: words.say("bug.correctBoard") })}
        <p>
          {coloured(
            words.say("bug.instead", {
              wrong: moveOf(track?.event, words),
              right: moveOf(instead.event, words),
            }),
          )}
        </p>
      </div>
    ),
  ]);
};
