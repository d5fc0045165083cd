import { STORAGE_OPTION, slotFor } from "../../storage/slot.js";
import { SearchTrack } from "../../tracks/search.js";
import { onKey } from "./keys.js";
import { QuizState } from "./quiz-state.js";
import styles from "./styles.css";
import { view } from "./view.jsx";
import { LESSONS, WORDS } from "./words.js";

/** @type {import("../../model/feature.js").Feature<QuizState>} */
export const predict = {
  name: "predict",
  words: WORDS,
  styles: [styles],
  lessons: LESSONS,
  mode: { name: "predict", title: "Predict", Track: SearchTrack, hasOwnStops: true },
  options: {
    seed: { usual: "", description: "Any text. It chooses a quiz's questions." },
    storage: STORAGE_OPTION,
  },
  amendSettings(settings, input) {
    const { seed, storage } = settings.options;
    const { puzzle, box, strategies, pick, find, bug, range } = settings.plan;
    // Answers belong to their questions, which all of these decide.
    const task = ["quiz", puzzle, box, strategies, pick, find, bug, range, seed];
    const plan = { ...settings.plan, variant: seed };
    return { ...settings, plan, slot: slotFor(input, storage, task) };
  },
  start: (session) => new QuizState(session),
  // The counter counts questions, and Next waits for an answer.
  amendScene({ live }, { quiz, question }) {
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
