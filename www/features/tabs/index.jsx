// Several panels share one place. Two stand side by side where there is room, which the styles decide.
import styles from "./styles.css";

/** @type {import("../../model/feature.js").Feature} */
export const tabs = {
  name: "tabs",
  words: { tabs: "Panels" },
  styles: [styles],
  isOn: ({ panels }) => panels.length > 1,
  views: {
    panel: ({ scene: { words, tabs, tab }, actions }) =>
      tabs.length > 1 && (
        <div
          part="tabs"
          class={`tabs of-${tabs.length}`}
          role="group"
          aria-label={words.say("tabs")}
        >
          {tabs.map((name) => (
            <button
              part="button"
              aria-pressed={name === tab}
              onClick={() => actions.choose("tab", name)}
            >
              {words.say(/** @type {import("../../wording/words.js").Key} */ (name))}
            </button>
          ))}
        </div>
      ),
  },
};
