import { PUZZLES } from "../../lessons/puzzles.js";
import { button } from "../../views/parts.jsx";
import { PANEL_STYLES } from "../panel.jsx";
import { MOST_EVENTS } from "./nodes.js";
import styles from "./styles.css";
import { treePanel } from "./view.jsx";
import { Viewer, showPointed } from "./viewer.js";
import { WORDS } from "./words.js";

/** @import { Feature } from "../../model/feature.js" */

/** @type {import("../../lessons/lesson.js").Lessons} */
const LESSONS = {
  tree: { attributes: { puzzle: PUZZLES.backtrack, panels: "tree", step: "end" }, frames: [] },
  pruning: {
    attributes: {
      puzzle: PUZZLES.backtrack,
      mode: "race",
      strategy: "backtracking mrv",
      panels: "tree",
      step: "end",
    },
    frames: [],
  },
};

/** @type {Feature<Viewer, "histories">} A short run gets its whole tree, and a long one its flame chart. */
export const tree = {
  name: "tree",
  words: WORDS,
  styles: [PANEL_STYLES, styles],
  lessons: LESSONS,
  panel: { title: "Search tree" },
  needs: ["histories"],
  start: (session) => new Viewer(session, true),
  amendScene: showPointed,
  views: { panel: (props) => treePanel("tree", props) },
};

/** @type {Feature<Viewer, "survey">} What the timeline of any run opens into. */
export const flame = {
  name: "flame",
  options: {
    flame: {
      usual: "closed",
      choices: ["closed", "open"],
      description: "`closed` or `open`: the flame chart under the timeline.",
    },
  },
  isOn: ({ options }) => options.flame === "open",
  needs: ["survey"],
  start: (session) => new Viewer(session, false),
  amendScene: showPointed,
  views: { toolbar: (props) => !isInTreePanel(props.scene) && treePanel("flame", props) },
};

/** @type {Feature<never, "survey">} The button that opens and closes it. */
export const flameSwitch = {
  name: "flame-switch",
  isOn: () => true,
  needs: ["survey"],
  views: {
    menu({ scene, actions }) {
      if (!scene.hasTimeline || isInTreePanel(scene)) return null;
      const isOpen = scene.settings.options.flame === "open";
      const flip = () => actions.choose("flame", isOpen ? "closed" : "open");
      return button(scene.words.say(isOpen ? "flame.close" : "flame.open"), flip, {
        kind: "quiet",
      });
    },
  },
};

/**
 * The tree's own panel shows a long run as a flame chart already.
 * @param {import("../../model/scene.js").Scene} scene
 */
const isInTreePanel = ({ tabs, live }) => tabs.includes("tree") && Number(live?.last) > MOST_EVENTS;
