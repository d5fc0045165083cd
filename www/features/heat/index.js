import { PANEL_STYLES } from "../panel.jsx";
import { heatLayer } from "./layer.js";
import styles from "./styles.css";
import { view } from "./view.jsx";
import { WORDS } from "./words.js";

/** @type {import("../../model/feature.js").Feature<import("../../model/feature.js").State, "heat">} */
export const heat = {
  name: "heat",
  words: WORDS,
  styles: [PANEL_STYLES, styles],
  panel: { title: "Heat map" },
  needs: ["heat"],
  start: ({ track }) => ({
    get layer() {
      return heatLayer(track.heat());
    },
  }),
  views: { panel: view },
};
