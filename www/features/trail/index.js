// Draws the search itself: a thread through the guesses that stand, which grows at a lock and is pulled back at a backtrack.
import { Trail } from "./trail.js";

/** @type {import("../../model/feature.js").Feature<Trail, "stack">} */
export const trail = {
  name: "trail",
  words: {
    trail:
      "[lock|{count} {count|guess stands|guesses stand}], along the thread. [backtrack|{undone} {undone|has|have} been taken back].",
  },
  isOn: () => true,
  needs: ["stack"],
  start: (session) => new Trail(session),
  // A flash at every try would be a flicker.
  amendScene: ({ pictures }, state) =>
    state.isFast
      ? { pictures: pictures.map((one) => ({ ...one, event: null, blockers: [] })) }
      : {},
};
