import { PANEL_STYLES } from "../panel.jsx";
import { Debugger } from "./debugger.js";
import styles from "./styles.css";
import { lineNumber, view } from "./view.jsx";
import { WORDS } from "./words.js";

/** @type {import("../../model/feature.js").Feature<Debugger, "find">} */
export const debug = {
  name: "debug",
  words: WORDS,
  styles: [PANEL_STYLES, styles],
  panel: { title: "Debugger" },
  needs: ["find"],
  start: (session, saved) => new Debugger(session, saved),
  views: { panel: view },
  lineNumber,
};
