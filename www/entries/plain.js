// What every build has: the plain figure.
import { FIRST_LESSONS } from "../lessons/first.js";
import { PLAIN_STRATEGIES } from "../strategies/plain.js";
import base from "../styles/base.css";
import code from "../styles/code.css";
import controls from "../styles/controls.css";
import stage from "../styles/stage.css";
import { PlainSearch } from "../tracks/plain-search.js";

/** @type {import("../model/feature.js").AnyFeature[]} */
export const PLAIN_FIGURE = [
  {
    name: "step",
    mode: { name: "step", title: "Watch", Track: PlainSearch },
    styles: [base, code, stage, controls],
    strategies: PLAIN_STRATEGIES,
    lessons: FIRST_LESSONS,
  },
  // These two are drawn by the plain figure's own views.
  { name: "code", panel: { title: "Code" }, needs: ["trace"] },
  { name: "timeline", panel: { title: "Timeline, with captions too" } },
];
