import { PANEL_STYLES } from "../panel.jsx";
import styles from "./styles.css";
import { view } from "./view.jsx";
import { WORDS } from "./words.js";

/** @type {import("../../model/feature.js").Feature<never, "worstCase">} */
export const stats = {
  name: "stats",
  words: WORDS,
  styles: [PANEL_STYLES, styles],
  panel: { title: "Counters" },
  needs: ["worstCase"],
  views: { panel: view },
};
