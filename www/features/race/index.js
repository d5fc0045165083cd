import { PANEL_STYLES } from "../panel.jsx";
import { RaceTrack, lineUp } from "./track.js";
import styles from "./styles.css";
import { lanes, workChart } from "./view.jsx";
import { LESSONS, WORDS } from "./words.js";

/** @type {import("../../model/feature.js").Feature<never, "lanes">} */
export const race = {
  name: "race",
  words: WORDS,
  styles: [PANEL_STYLES, styles],
  lessons: LESSONS,
  mode: { name: "race", title: "Race", Track: RaceTrack, lineUp },
  needs: ["lanes"],
  // Trees take the place of the chart, and no checks are then on show.
  amendScene({ tabs, track, words, caption }) {
    const race = /** @type {RaceTrack} */ (track);
    return tabs.includes("tree") && caption === race.caption(words)
      ? { caption: race.caption(words, null, "race.overSteps") }
      : {};
  },
  views: { boards: lanes, panel: workChart },
};
