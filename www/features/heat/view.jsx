import { panel } from "../panel.jsx";
import { STRONGEST } from "./layer.js";

/**
 * The legend of the heat that the board shows.
 * @type {import("../../model/feature.js").View<unknown, "heat">}
 */
export const view = ({ scene: { words }, track }) => {
  const hottest = Math.max(1, ...(track?.heat() ?? []));
  const middle = hottest > 8 ? words.short(Math.round(Math.sqrt(hottest + 1) - 1)) : "";
  return panel("heat", words.say("heat"), [
    <div class="ramp" style={{ "--strongest": `${100 * STRONGEST}%` }} />,
    <div class="ticks" translate={false}>
      {["0", middle, words.number(hottest)].map((tick) => (
        <span>{tick}</span>
      ))}
    </div>,
    <p class="note">{words.say("heat.legend")}</p>,
  ]);
};
