import { PANEL_STYLES } from "../panel.jsx";
import { Inquiry } from "./inquiry.js";
import styles from "./styles.css";
import { view } from "./view.jsx";
import { LESSONS, WORDS } from "./words.js";

/** @type {import("../../model/feature.js").Feature<Inquiry & import("../../model/feature.js").State, import("./inquiry.js").Needs>} */
export const why = {
  name: "why",
  words: WORDS,
  styles: [PANEL_STYLES, styles],
  lessons: LESSONS,
  panel: { title: "Why it failed" },
  needs: ["blame", "blockers", "find", "stack"],
  start: (session) => new Inquiry(session),
  views: { panel: view },
};
