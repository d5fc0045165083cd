import { CATALOGUE } from "../../runner/catalogue.js";
import { PANEL_STYLES } from "../panel.jsx";
import { HELP_WORDS } from "./help-words.js";
import helpStyles from "./help.css";
import homeworkStyles from "./homework.css";
import { taskView } from "./homework.jsx";
import { LESSONS } from "./lessons.js";
import { report } from "./report.jsx";
import { LineCursor } from "./line-cursor.js";
import styles from "./styles.css";
import { OPTIONS, amendSettings } from "./settings.js";
import { RecordingTrack } from "./track.js";
import { workbench } from "./view.jsx";
import { WORDS } from "./words.js";

/** @type {import("../../model/feature.js").Feature<LineCursor>} */
export const yourCode = {
  name: "your-code",
  words: { ...WORDS, ...HELP_WORDS },
  styles: [PANEL_STYLES, styles, helpStyles, homeworkStyles],
  lessons: LESSONS,
  mode: { name: "code", title: "Your code", Track: RecordingTrack, languages: CATALOGUE },
  options: OPTIONS,
  amendSettings,
  start: (session) => new LineCursor(/** @type {any} */ (session)),
  views: { head: taskView, boards: workbench, panel: report },
};
