import { board } from "../../views/board.jsx";
import { panel } from "../panel.jsx";

/**
 * @import { Key } from "../../wording/words.js"
 * @typedef {import("../../model/feature.js").View<never, "lanes">} View
 */

/** @param {import("../../model/scene.js").Scene} scene */
const namesOf = ({ words, settings }) =>
  settings.plan.strategies.map((strategy) => words.say(/** @type {Key} */ (strategy)));

/**
 * The boards, side by side.
 * @type {View}
 */
export const lanes = ({ scene, track }) => {
  const { words, pictures } = scene;
  const all = track?.lanes();
  const boards = namesOf(scene).map((name, at) => {
    const lane = all?.[at];
    return (
      <div part="lane">
        <b>{name}</b>
        <div class={lane?.state === "solved" ? "note solved" : "note"}>
          {lane ? words.say(`race.${lane.state}`, { count: lane.position }) : ""}
        </div>
        {board(pictures[at], words, { name })}
      </div>
    );
  });
  return (
    <div class={`lanes of-${boards.length}`} style={{ "--lanes": boards.length }}>
      {boards}
    </div>
  );
};

/**
 * The work that each strategy has done, as bars on a log scale. Their trees, if asked for, show it instead.
 * @type {View}
 */
export const workChart = ({ scene, track }) => {
  const { words } = scene;
  if (scene.tabs.includes("tree")) return null;
  const all = track?.lanes() ?? [];
  const most = Math.max(1, ...all.flatMap(({ checks, tries }) => [checks, tries]));
  // In threes, so that the axis seldom changes while the bars grow.
  const decades = Math.max(6, 3 * Math.ceil(Math.log10(most) / 3));
  const rows = namesOf(scene).map((name, at) => {
    const bars = /** @type {const} */ (["tries", "checks"]).map((measure) => {
      const count = all[at]?.[measure] ?? 0;
      return [
        <div class={`meter ${measure}`}>
          <i style={{ width: `${(100 * Math.log10(count || 1)) / decades}%` }} />
        </div>,
        " ",
        `${words.short(count)} ${words.say(`race.${measure}`)}`,
      ];
    });
    return [<b>{name}</b>, bars];
  });
  const ticks = [0, 1, 2, 3].map((third) => words.short(10 ** ((decades * third) / 3)));
  return panel("chart", words.say("race.chart"), [
    <div class="bars">
      {rows}
      <div class="ticks" aria-hidden="true" translate={false}>
        {ticks}
      </div>
    </div>,
    <p class="note">{words.say("race.note")}</p>,
  ]);
};
