import { view } from "./view.jsx";
import { WORDS } from "./words.js";

/** @type {import("../../model/feature.js").Feature<import("./view.jsx").Outcome & import("../../model/feature.js").State, "trace">} */
export const copy = {
  name: "copy",
  words: WORDS,
  isOn: ({ panels }) => panels.includes("code"),
  needs: ["trace"],
  start: () => ({ label: "code.copy" }),
  views: { code: view },
};
