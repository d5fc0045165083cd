// The choice of what to do with the user's puzzle, and the widget that runs it.
import { wordsOf } from "../../options/text.js";
import { BUGS, FINDS, MODES, PANELS, PICKS, STRATEGIES, keepsDomains } from "../choices.js";
import { listenersFor, pageLanguage } from "../language.js";
import { showTab, viewOptionsOf } from "../place.js";
import { toSettings } from "../settings.js";
import { checkboxes, menu, segments } from "../ui/controls.jsx";
import { StepperView } from "../ui/stepper.jsx";
import { changeSettings } from "./puzzles.js";

/** @import { Settings } from "../settings.js" */

const TABS = { edit: "Edit", watch: "Watch", practise: "Practise" };
/** What each of the last two offers. */
const ACTIVITIES = {
  watch: { step: "One search", race: MODES.race, bug: "Bug lab" },
  practise: { predict: MODES.predict, hand: MODES.hand, why: "Why did it fail?" },
};
// A run without captions always has its timeline.
const OWN_PANELS = Object.fromEntries(
  Object.entries(PANELS).filter(([name]) => name !== "timeline"),
);

/** @param {Settings} settings */
function activityOf({ mode, bug, panels }) {
  if (mode !== "step") return mode;
  return bug ? "bug" : wordsOf(panels).includes("why") ? "why" : "step";
}

/** @param {Settings} settings */
const tabFor = (settings) => (activityOf(settings) in ACTIVITIES.watch ? "watch" : "practise");

/**
 * @param {Settings} settings
 * @param {string} activity
 */
function settingsFor({ strategy, pick, panels, find }, activity) {
  const [first] = wordsOf(strategy);
  const others = wordsOf(panels).filter((panel) => panel !== "why");
  return toSettings({
    mode: activity in MODES ? activity : "step",
    strategy:
      activity === "race" || (activity === "bug" && keepsDomains(first)) ? undefined : first,
    pick,
    panels: (activity === "why" ? [...others, "why"] : others).join(" "),
    bug: activity === "bug" ? Object.keys(BUGS)[0] : "",
    find: activity === "bug" ? "first" : find,
  });
}

/**
 * @param {Settings} settings
 * @param {boolean} isEditing
 */
export function activities(settings, isEditing) {
  /** @param {string} tab */
  const choose = (tab) => {
    if (tab !== "edit" && tab !== tabFor(settings))
      changeSettings(settingsFor(settings, tab === "watch" ? "step" : "predict"));
    showTab("own", tab === "edit" ? "edit" : "watch");
  };
  const chosen = isEditing ? "edit" : tabFor(settings);
  return segments("own-activity", "What to do with your puzzle", TABS, chosen, choose);
}

/** @param {import("../formats/documents.js").PuzzleDocument} document */
export function runView({ board, settings }) {
  const { strategy, pick, find, mode, bug, panels } = settings;
  const strategies = Object.fromEntries(
    Object.entries(STRATEGIES).filter(([name]) => !(bug && keepsDomains(name))),
  );
  const isRace = mode === "race";
  const attributes = {
    ...board,
    ...settings,
    speed: "auto",
    ...viewOptionsOf("own"),
    language: pageLanguage(),
  };
  return [
    <StepperView figure={{ attributes, captions: [] }} name="own" on={listenersFor("own")} />,
    <div class="row options">
      {menu("Activity", ACTIVITIES[tabFor(settings)], activityOf(settings), (activity) =>
        changeSettings(settingsFor(settings, activity)),
      )}
      {isRace
        ? checkboxes(
            "Strategies",
            strategies,
            strategy,
            (strategy) => changeSettings({ strategy }),
            2,
          )
        : menu("Strategy", strategies, strategy, (strategy) => changeSettings({ strategy }))}
      {wordsOf(strategy).some(keepsDomains) &&
        menu("Take", PICKS, pick, (pick) => changeSettings({ pick }))}
      {bug
        ? menu("Bug", BUGS, bug, (bug) => changeSettings({ bug }))
        : mode !== "hand" && menu("Find", FINDS, find, (find) => changeSettings({ find }))}
      {!isRace && mode !== "hand" && (
        <details>
          <summary>More panels</summary>
          {checkboxes("Panels", OWN_PANELS, panels, (panels) => changeSettings({ panels }))}
        </details>
      )}
    </div>,
  ];
}
