import { PANEL_STYLES } from "../panel.jsx";
import { Choice, showChosen } from "./choice.js";
import styles from "./styles.css";
import { view } from "./view.jsx";
import { WORDS } from "./words.js";

/** @type {import("../../model/feature.js").Feature<Choice, "stack">} */
export const stack = {
  name: "stack",
  words: WORDS,
  styles: [PANEL_STYLES, styles],
  panel: { title: "Call stack" },
  needs: ["stack"],
  start: ({ track }) => new Choice(track),
  amendScene: showChosen,
  views: { panel: view },
};
