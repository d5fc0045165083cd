import { PANEL_STYLES } from "../panel.jsx";
import { BugReport } from "./report.js";
import styles from "./styles.css";
import { view, withCorrectBoard } from "./view.jsx";
import { LESSONS, WORDS } from "./words.js";

/** @type {import("../../model/feature.js").Feature<BugReport, "variant">} */
export const bugLab = {
  name: "bugs",
  words: WORDS,
  styles: [PANEL_STYLES, styles],
  lessons: LESSONS,
  bugs: { "no-undo": "No undo", "no-stop": "No stop", "no-retry": "No retry", "no-box": "No box" },
  isOn: ({ plan }) => Boolean(plan.bug),
  needs: ["variant"],
  start: (session) => new BugReport(session),
  amendScene: withCorrectBoard,
  views: { panel: view },
};
