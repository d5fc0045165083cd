// `detail="lines"`: Next goes through each line that runs. In either detail, where calls are waiting.
import { cutListing } from "../../listings/cut.js";
import { callDepth } from "../../tracks/depth.js";
import { symbol } from "../../wording/words.js";
import styles from "./styles.css";
import { LineStepper } from "./line-stepper.js";
import { LESSONS, WORDS } from "./words.js";

/**
 * @import { Scene } from "../../model/scene.js"
 * @import { Language } from "../../listings/cut.js"
 * @import { Layer } from "../../canvas/board-painter.js"
 * @import { Feature } from "../../model/feature.js"
 * @import { Line } from "./flow.js"
 */

/** @type {Record<string, "solved" | "backtrack" | undefined>} */
const TONES = {
  true: "solved",
  success: "solved",
  done: "solved",
  false: "backtrack",
  ignored: "backtrack",
};

/**
 * A built-in listing, with the check that it calls.
 * @param {Scene["code"]} code
 */
const withCheck = (code) =>
  code?.choice &&
  cutListing(/** @type {Language} */ (code.language), { ...code.choice, opened: "check-row" });

/**
 * @param {Line} line
 * @returns {Layer}
 */
const layerOf = ({ values: { row = -1, col = -1 }, saying, unit, conflict }) => ({
  under: (pen) => unit && pen.tint({ row, col }, [unit], conflict ? "clash" : "try", 0.16),
  over(pen) {
    const tone = TONES[saying];
    if (conflict) pen.join({ row, col }, conflict, 1);
    if (tone) pen.frame({ row, col }, tone, { thickness: 2, wash: 0.12 });
  },
});

/**
 * @param {Line} line
 * @param {Scene} scene
 */
function captionOf(
  { saying, depth, values: { row = 0, col = 0, digit = 0 }, unit, conflict },
  { words, code },
) {
  return words.say(`lines.${saying}`, {
    true: code?.listing.names.true ?? "true",
    false: code?.listing.names.false ?? "false",
    count: depth,
    cell: words.cell({ row, col }),
    digit: symbol(digit),
    unit: unit ? words.say(unit, { row, col }) : "",
    blocker: conflict ? words.cell(conflict) : "",
  });
}

/** @type {(label: string, isOn: boolean, change: (isOn: boolean) => void) => import("preact").VNode} */
const toggle = (label, isOn, change) => (
  <label class="toggle">
    <input
      type="checkbox"
      checked={isOn}
      onChange={({ currentTarget }) => change(currentTarget.checked)}
    />
    {label}
  </label>
);

/** @type {Feature<LineStepper, "trace" | "stack">} */
export const everyLine = {
  name: "every-line",
  options: {
    detail: {
      usual: "events",
      choices: ["events", "lines"],
      description: "`events` or `lines`: what Next goes through.",
    },
  },
  words: WORDS,
  lessons: LESSONS,
  isOn: ({ options, plan }) => options.detail === "lines" && plan.mode === "step",
  needs: ["trace", "stack"],
  start: (session) => new LineStepper(session),
  amendScene(scene, { inner: line, isOpen }) {
    const listing = (isOpen && withCheck(scene.code)) || scene.code?.listing;
    const trace = line ?? scene.code?.trace;
    const code = scene.code && listing && { ...scene.code, listing, trace };
    if (!line) return { code };
    return {
      code,
      depth: line.depth,
      caption: captionOf(line, scene),
      pictures: scene.pictures.map((one) => ({
        ...one,
        layers: [...(one.layers ?? []), layerOf(line)],
      })),
    };
  },
  views: {
    story: ({ scene: { code, words }, state, actions }) =>
      code?.choice?.strategy === "backtracking" &&
      toggle(words.say("lines.open"), Boolean(state?.isOpen), (isOn) =>
        actions.act(() => state?.open(isOn ? withCheck(code) : undefined)),
      ),
  },
};

/** @type {Feature<import("../../model/feature.js").State, "trace" | "stack">} */
export const waitingCalls = {
  name: "waiting-calls",
  styles: [styles],
  isOn: ({ plan }) => plan.mode === "step",
  needs: ["trace", "stack"],
  amendScene({ code, track, words, depth = callDepth(track?.event) }) {
    const waiting = (code && depth && track?.stack?.().slice(0, depth)) || [];
    const forced = waiting.filter(({ reason }) => reason).length;
    const note = (/** @type {number} */ count) =>
      count ? words.say("lines.waiting", { count }) : undefined;
    return {
      code: code && {
        ...code,
        notes: { recurse: note(waiting.length - forced), "recurse-forced": note(forced) },
      },
    };
  },
  views: {
    // A figure with captions of its own has nothing more to learn, unless its author says so.
    code: ({ scene: { words, settings, hasTimeline }, actions }) =>
      hasTimeline &&
      toggle(words.say("lines.every"), settings.options.detail === "lines", (isOn) =>
        actions.choose("detail", isOn ? "lines" : "events"),
      ),
  },
};
