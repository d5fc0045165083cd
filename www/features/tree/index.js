import { PUZZLES } from "../../lessons/puzzles.js";
import { button } from "../../views/parts.jsx";
import { PANEL_STYLES } from "../panel.jsx";
import { MOST_EVENTS } from "./nodes.js";
import styles from "./styles.css";
import { treePanel } from "./view.jsx";
import { Viewer, showPointed } from "./viewer.js";
import { WORDS } from "./words.js";

/** @import { Feature } from "../feature.js" */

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
  start: (session) => new Viewer(session, { isOpen: true, prefersTidy: true }),
  retouch: showPointed,
  views: { panel: (props) => treePanel("tree", props) },
};

/** @type {Feature<Viewer, "survey">} What the timeline of any run opens into. */
export const flame = {
  name: "flame",
  isOn: () => true,
  needs: ["survey"],
  start: (session) => new Viewer(session, { isOpen: false, prefersTidy: false }),
  retouch: showPointed,
  views: {
    status({ scene: { words, tabs, live }, state, actions }) {
      // The tree's own panel is then a flame chart already.
      if (tabs.includes("tree") && Number(live?.last) > MOST_EVENTS) return null;
      const flip = () => actions.act(() => state && (state.isOpen = !state.isOpen));
      return button(words.say(state?.isOpen ? "flame.close" : "flame.open"), flip, {
        kind: "link opener",
      });
    },
    toolbar: (props) => props.state?.isOpen && treePanel("flame", props),
  },
};
