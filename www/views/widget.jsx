// The whole widget. Every view draws a scene and decides nothing.
import { Fragment } from "preact";
import { TONES } from "../canvas/board-painter.js";
import { board } from "./board.jsx";
import { caption } from "./caption.jsx";
import { code } from "./code.jsx";
import { controls } from "./controls.jsx";
import { codeRoom, controlsRoom, tallest } from "./room.jsx";

/**
 * @import { Actions } from "../model/actions.js"
 * @import { Scene } from "../model/scene.js"
 * @import { Line } from "../listings/cut.js"
 *
 * @typedef {object} Drawing
 * @property {Scene} scene
 * @property {Actions} actions
 * @property {boolean} [isShort] Whether the window is as low as a phone on its side.
 * @property {boolean} isAsleep It is then unseen, and has only what decides its height.
 */

/** @param {Drawing} drawing */
export function widget({ scene, actions, isAsleep, isShort }) {
  const { words, pictures, live, features, pick, tabs, tab } = scene;
  // A feature is on only where the track has what it needs.
  const track = /** @type {Required<NonNullable<Scene["track"]>> | undefined} */ (scene.track);
  const error = isAsleep ? undefined : scene.error;
  /** @type {(place: import("../model/feature.js").Place) => import("preact").VNode[]} */
  const viewsAt = (place) =>
    features.flatMap(({ feature: { name, views }, state }) => {
      const view = views?.[place];
      if (!view) return [];
      const content = view({ scene, actions, track, state, viewsAt });
      if (tabs.length < 2 || !tabs.includes(name)) return <Fragment key={name}>{content}</Fragment>;
      const classes = ["tabbed", name === tab ? "" : "behind", tabs.length === 2 ? "pair" : ""];
      return (
        <div key={name} class={classes.join(" ")}>
          {content}
        </div>
      );
    });
  /** @type {(line: Line, number: number) => import("preact").ComponentChildren} */
  const lineNumber = (line, number) =>
    features
      .map(({ feature, state }) =>
        feature.lineNumber?.({ scene, actions, track, state }, line, number),
      )
      .find(Boolean);

  /** @param {KeyboardEvent} event */
  function offerKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    for (const { feature, state } of features) {
      const act = feature.onKey?.({ scene, actions, track, state }, event);
      if (act) event.preventDefault();
      act?.();
    }
  }

  const [boards] = viewsAt("boards");
  const classes = [
    ...features.map(({ feature }) => `with-${feature.name}`),
    scene.code ? "" : "no-code",
    scene.size > 9 ? "large" : scene.size < 6 ? "small" : "",
    scene.hasFrameSlider ? "framed" : "",
    isShort ? "short" : "",
    tabs.length ? "panelled" : "",
    tabs.length === 1 ? `only-${tab}` : "",
    live?.last === 0 ? "stepless" : "",
    isAsleep ? "asleep" : "",
  ];
  return (
    <div class={classes.includes("with-fit") ? "outer fitted" : "outer"}>
      {isAsleep || swatches()}
      <div
        part="widget"
        class={`widget ${classes.join(" ")}`}
        style={{ "--size": scene.size, "--empty": scene.empty }}
        onKeyDown={offerKey}
        tabIndex={0}
        role="group"
        aria-label={words.say("widget")}
      >
        <div part="error" class="error" role="alert" hidden={!error}>
          {error ?? ""}
        </div>
        {live?.isBusy && (
          <div class="error unfinished">
            {words.say("print.unfinished", { position: live.position })}
          </div>
        )}
        {viewsAt("head")}
        <div class="stage" aria-busy={Boolean(live?.isBusy)}>
          {boards ??
            board(pictures[0], words, {
              onPick: pick && ((cell) => actions.move(() => pick(cell))),
            })}
          <div class="story">
            {caption(isAsleep ? { ...scene, frameCaptions: tallest(scene.frameCaptions) } : scene)}
            {viewsAt("story")}
          </div>
          {isAsleep ? controlsRoom(scene, viewsAt) : controls(scene, actions, viewsAt)}
          {scene.code &&
            (isAsleep
              ? codeRoom(scene.code.listing)
              : code({ ...scene.code, tools: viewsAt("code"), lineNumber }, words, actions))}
          <div class="panels">{viewsAt("panel")}</div>
        </div>
      </div>
    </div>
  );
}

/** The canvas can't read CSS, so it takes its colours from these. */
function swatches() {
  return (
    <div class="swatches">
      {["page", "paper", ...TONES].map((tone) => (
        <i class={tone} />
      ))}
    </div>
  );
}
