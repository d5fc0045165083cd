// The widget that runs the user's puzzle, and the choice of what to do with it.
import { html, nothing, render } from "lit-html";
import { BUGS, FINDS, MODES, PANELS, STRATEGIES, words } from "../choices.js";
import { packPuzzle } from "../formats/puzzle.js";
import { shareButtons } from "../share.js";
import { state, update, watch } from "../store.js";
import { checkboxes, menu, segments } from "../ui/controls.js";
import { find, mount } from "../ui/mount.js";
import { followLanguage, setAttributes, stepperIn } from "../ui/stepper.js";

/** @import { Settings } from "../settings.js" */

const ACTIVITIES = { ...MODES, why: "Why did it fail?", bug: "Bug lab" };
// A run without captions always has its timeline.
const OWN_PANELS = Object.fromEntries(
  Object.entries(PANELS).filter(([name]) => name !== "timeline"),
);

export function startRun() {
  const figure = find("#own-run");
  const stepper = stepperIn(figure);
  const apply = () =>
    setAttributes(stepper, {
      ...packPuzzle(state.puzzle),
      ...state.settings,
      language: state.language,
    });
  apply();
  watch(apply);
  followLanguage(stepper);
  mount("#own-run .figure-head", view);
  render(shareButtons(stepper), find(".figure-foot", figure));
}

/** @param {Partial<Settings>} change */
const set = (change) => update({ settings: { ...state.settings, ...change } });

/** @param {Settings} settings */
function activityOf({ mode, bug, panels }) {
  if (mode !== "step") return mode;
  return bug ? "bug" : words(panels).includes("why") ? "why" : "step";
}

/** @param {string} activity */
function chooseActivity(activity) {
  const { strategy, panels, find } = state.settings;
  const others = words(panels).filter((panel) => panel !== "why");
  set({
    mode: activity in MODES ? activity : "step",
    strategy: activity === "race" ? Object.keys(STRATEGIES).join(" ") : words(strategy)[0],
    panels: (activity === "why" ? [...others, "why"] : others).join(" "),
    bug: activity === "bug" ? Object.keys(BUGS)[0] : "",
    find: activity === "bug" ? "first" : find,
  });
}

function view() {
  const { strategy, find, mode, bug, panels } = state.settings;
  const isRace = mode === "race";
  return html`${segments("own-activity", "What to do with your puzzle", ACTIVITIES, activityOf(state.settings), chooseActivity)}
    <div class="row options">
      ${
        isRace
          ? checkboxes("Strategies", STRATEGIES, strategy, (strategy) => set({ strategy }), 2)
          : menu("Strategy", STRATEGIES, strategy, (strategy) => set({ strategy }))
      }
      ${bug ? menu("Bug", BUGS, bug, (bug) => set({ bug })) : menu("Find", FINDS, find, (find) => set({ find }))}
      ${
        isRace
          ? nothing
          : html`<details>
              <summary>More panels</summary>
              ${checkboxes("Panels", OWN_PANELS, panels, (panels) => set({ panels }))}
            </details>`
      }
    </div>`;
}
