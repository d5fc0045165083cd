import { superscript } from "../../wording/words.js";
import { panel } from "../panel.jsx";

const COUNTERS = /** @type {const} */ ([
  ["calls", ""],
  ["locks", "lock"],
  ["backtracks", "backtrack"],
  ["tries", "try"],
  ["clashes", "clash"],
  ["checks", ""],
]);

/**
 * The counters, and how far below the worst case the run is.
 * @type {import("../../model/feature.js").View<never, "worstCase">}
 */
export const view = ({ scene: { words }, track }) => {
  const stats = { ...track?.stats, ...track?.work?.() };
  const { size = 1, empty = 0 } = track?.worstCase() ?? {};
  const logBound = empty * Math.log10(size);
  const logTries = Math.log10(stats.tries || 1);
  const bound = words.say("stats.bound", {
    size,
    power: superscript(empty),
    bound: words.huge(logBound),
  });
  const isFarBelow = stats.tries && logBound - logTries >= Math.log10(2);
  const below = isFarBelow
    ? words.say("stats.below", { ratio: words.huge(logBound - logTries) })
    : "";
  return panel("stats", words.say("stats"), [
    <dl>
      {COUNTERS.filter(([name]) => !track || name in stats).map(([name, tone]) => (
        <div>
          <dt>{words.say(`stats.${name}`)}</dt>{" "}
          <dd class={tone} translate={false}>
            {words.number(stats[name] ?? 0)}
          </dd>{" "}
        </div>
      ))}
    </dl>,
    <div class="meter" title={words.say("stats.scale")}>
      <i style={{ width: `${Math.min(100, (100 * logTries) / (logBound || 1))}%` }} />
    </div>,
    <p class="note">{track ? `${bound} ${below}` : ""}</p>,
  ]);
};
