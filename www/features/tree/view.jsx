// The tree's box: its picture or its text twin, and the buttons for both.
import { button } from "../../views/parts.jsx";
import { panel } from "../panel.jsx";
import { barsOf, flameChart, flameItems, itemOf } from "./flame-view.jsx";
import { saveSvg } from "./save.js";
import { tidyItems, tidyTree } from "./tidy.jsx";

/**
 * @import { Actions } from "../../model/actions.js"
 * @import { Scene } from "../../model/scene.js"
 * @import { Key } from "../../wording/words.js"
 * @import { Flame } from "./flame.js"
 * @import { Item, Viewer } from "./viewer.js"
 */

/**
 * @param {"tree" | "flame"} name
 * @param {import("../../model/feature.js").Props<Viewer>} props
 */
export function treePanel(name, { scene, state: viewer, actions }) {
  const { words } = scene;
  const flame = viewer?.layouts ? undefined : viewer?.flame;
  /** @param {Event} event */
  const save = ({ target }) => {
    const box = /** @type {Element} */ (target).closest(".panel")?.querySelector(".lanes-of-tree");
    if (box) saveSvg(box);
  };
  const flip = () => actions.act(() => viewer && (viewer.isText = !viewer.isText));
  return panel(
    name,
    words.say(name),
    [
      // A tree behind a tab can't be scrolled to its newest node, so it is drawn afresh as it comes forward.
      <div key={scene.tab} class="scroll lanes-of-tree">
        {viewer && lanes(scene, viewer, actions)}
      </div>,
      <p class={scene.live?.position || flame ? "note" : "note ghost"}>
        {viewer && (flame ? flameNote(flame, scene) : words.say("tree.key"))}
      </p>,
    ],
    [
      button(words.say(viewer?.isText ? "tree.asPicture" : "tree.asText"), flip, { kind: "link" }),
      button(words.say("tree.save"), save, {
        kind: "link",
        idle: !viewer || viewer.isText || !(scene.live?.position || flame),
      }),
    ],
  );
}

/**
 * @param {Flame} flame
 * @param {Scene} scene
 */
function flameNote({ window: [from, to] }, { words }) {
  return `${words.say("timeline.window", { from: Math.floor(from), to: Math.ceil(to) - 1 })}. ${words.say("flame.key")}`;
}

/**
 * @param {Scene} scene
 * @param {Viewer} viewer
 * @param {Actions} actions
 */
function lanes({ words, live, settings }, viewer, actions) {
  const { layouts, flame, isText } = viewer;
  const position = live?.position ?? 0;
  const on = {
    /** @param {Item | null} item */
    point: (item) =>
      item?.position !== viewer.pointed?.position && actions.act(() => viewer.point(item)),
    /** @param {Item} item */
    go: (item) => actions.seek(item.position),
  };
  /** @type {(label: string, content: import("preact").ComponentChildren, more?: object) => import("preact").VNode} */
  const lane = (label, content, more) => (
    <div class="lane" tabIndex={0} role="group" aria-label={label} {...more}>
      {content}
    </div>
  );
  /** @param {Item[]} items */
  const twin = (items) =>
    items.length ? (
      <ul>
        {items.map((item) => (
          <li aria-level={item.depth + 1} style={{ "--depth": item.depth - items[0].depth }}>
            {button(item.text, () => on.go(item), { kind: "link" })}
          </li>
        ))}
      </ul>
    ) : (
      words.say("tree.empty")
    );

  if (layouts) {
    const most = (/** @type {"width" | "height"} */ side) =>
      Math.max(...layouts.map((one) => one[side]));
    const shown = { position, words, room: { width: most("width"), height: most("height") } };
    return layouts.map((layout, at) =>
      lane(
        words.say(layouts.length > 1 ? /** @type {Key} */ (settings.plan.strategies[at]) : "tree"),
        isText || !position
          ? twin(tidyItems(layout, position, words))
          : tidyTree(layout, shown, on),
      ),
    );
  }
  if (!flame) return <p class="muted">{words.say("tree.tooLarge")}</p>;
  if (isText) return lane(words.say("flame"), twin(flameItems(flame, words)));

  /** @type {(x: number, y: number) => Item | null} */
  const itemAt = (x, y) => {
    const isAt = (
      /** @type {number} */ share,
      /** @type {number} */ start,
      /** @type {number} */ length,
    ) => 100 * share >= start && 100 * share < start + length;
    const bar = barsOf(flame).find(
      (one) => isAt(x, one.x, one.width) && isAt(y, one.y, one.height),
    );
    return bar ? itemOf(bar.span, words) : null;
  };
  const handlers = viewer.gestures.handlersFor({
    isZoomed: flame.isZoomed,
    zoom: (...how) => actions.act(() => flame.zoom(...how)),
    point: (x, y) => on.point(itemAt(x, y)),
    press(x, y) {
      const [from, to] = flame.window;
      actions.seek(itemAt(x, y)?.position ?? Math.floor(from + x * (to - from)));
    },
  });
  return lane(words.say("flame.hint"), flameChart(flame, position, words), {
    ...handlers,
    class: "lane zoomable",
    "aria-busy": !flame.isDrawn,
  });
}
