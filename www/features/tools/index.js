import { Chart } from "./chart.js";
import styles from "./styles.css";
import { menu, statusLine, timeline } from "./view.jsx";

const WORDS = {
  "timeline.backwards": "Run backwards",
  "timeline.stop": "Stop reversing",
  "timeline.toCaption": "Next caption",
  "timeline.end": "Jump to the end",
  "timeline.goTo": "Go to step",
  "timeline.badStep": "Type a whole number, such as 1000.",
  "timeline.zoomIn": "Zoom in",
  "timeline.zoomOut": "Zoom out",
  "timeline.step": "Step {position} of {last}",
  "timeline.depth": "Height shows depth",
  "timeline.busy": "Searching: {scanned} steps so far",
  "timeline.scanning": "Looking ahead: {scanned} steps",
  "timeline.paused": "Not finished after {scanned} steps",
  "timeline.estimate": "{progress}. Rough estimate of the whole tree: {estimate}",
  "timeline.stopScan": "Stop looking",
  "timeline.resumeScan": "Keep looking",
};

/** @type {import("../../model/feature.js").Feature<Chart>} */
export const tools = {
  name: "tools",
  words: WORDS,
  styles: [styles],
  isOn: () => true,
  start: (session) => new Chart(session),
  views: { timeline, bar: statusLine, menu },
};
