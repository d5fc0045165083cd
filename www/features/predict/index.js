import { slotFor } from "../../storage/slot.js";
import { SearchTrack } from "../../tracks/search.js";
import { onKey } from "./keys.js";
import { Round } from "./round.js";
import styles from "./styles.css";
import { view } from "./view.jsx";
import { LESSONS, WORDS } from "./words.js";

/**
 * All that decides which questions are asked.
 * @param {import("../../options/settings.js").Plan} plan
 */
const questionSource = ({ puzzle, box, strategies, pick, find, bug, range, seed }) => [
  puzzle,
  box,
  strategies,
  pick,
  find,
  bug,
  range,
  seed,
];

/** @type {import("../feature.js").Feature<Round>} */
export const predict = {
  name: "predict",
  words: WORDS,
  styles: [styles],
  lessons: LESSONS,
  mode: {
    name: "predict",
    title: "Predict",
    Track: SearchTrack,
    hasOwnStops: true,
    amend: (settings, source) => ({
      ...settings,
      slot: slotFor(source, settings.storage, ["quiz", ...questionSource(settings.plan)]),
    }),
  },
  start: (session) => new Round(session),
  // The counter counts questions, and Next waits for an answer.
  retouch({ live }, { quiz, question }) {
    const count = quiz?.questions.length;
    if (!live || count === undefined) return {};
    const lastFrame = Math.min(live.lastFrame, count) - 1;
    return {
      frameCount: count,
      live: { ...live, lastFrame, atEnd: live.atEnd || Boolean(question) },
    };
  },
  onKey,
  views: { story: view },
};
