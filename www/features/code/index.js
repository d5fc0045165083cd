import { PANEL_STYLES } from "../panel.jsx";
import { LESSONS } from "./lessons.js";
import { report } from "./report.jsx";
import { Reading } from "./state.js";
import styles from "./styles.css";
import { amend } from "./terms.js";
import { RecordingTrack } from "./track.js";
import { workbench } from "./view.jsx";
import { WORDS } from "./words.js";

/** @type {import("../feature.js").Feature<Reading>} */
export const yourCode = {
  name: "your-code",
  words: WORDS,
  styles: [PANEL_STYLES, styles],
  lessons: LESSONS,
  mode: { name: "code", title: "Your code", Track: RecordingTrack, amend },
  start: (session) => new Reading(/** @type {any} */ (session)),
  views: { boards: workbench, panel: report },
};
