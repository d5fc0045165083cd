// The arcs that wait to be revised.
import { PANEL_STYLES, panel } from "../panel.jsx";
import styles from "./styles.css";
import { LESSONS, WORDS } from "./words.js";

const MOST_SHOWN = 24;

/** @type {import("../../model/feature.js").Feature<never, "arcs">} */
export const queue = {
  name: "queue",
  words: WORDS,
  styles: [PANEL_STYLES, styles],
  lessons: LESSONS,
  panel: { title: "Queue of arcs" },
  needs: ["arcs"],
  views: {
    panel({ scene: { words }, track }) {
      const arcs = track?.arcs(MOST_SHOWN);
      const { first = [], length: count = 0 } = arcs ?? {};
      const title = words.say("queue");
      const content = [
        <div class="scroll" tabIndex={0} role="group" aria-label={title}>
          <ol translate={false}>
            {first.map(([cell, other]) => (
              <li>
                {words.say("queue.arc", { cell: words.cell(cell), other: words.cell(other) })}
              </li>
            ))}
            {count > MOST_SHOWN && <li>…</li>}
          </ol>
        </div>,
        <p class="note">{words.say(arcs === null ? "queue.none" : "queue.key")}</p>,
      ];
      return panel("queue", title, content, arcs && words.say("queue.count", { count }));
    },
  },
};
