// A snapshot of everything that the views draw. Taking it changes nothing.
import { captionKey } from "../lessons/lesson.js";
import { STEPS_PER_FRAME } from "../player/player.js";

/**
 * @import { State } from "./feature.js"
 * @import { Session } from "../player/session.js"
 * @import { Model } from "./model.js"
 *
 * @typedef {ReturnType<typeof plainSceneOf> & Extras & { line?: number | null }} Scene
 * @typedef {object} Extras What one feature may tell another.
 * @property {number} [depth] Of the call that is running, if that is not the event's.
 * @property {import("../engine.js").Call} [call] One that the reader has chosen.
 *
 * @typedef {string | import("./model.js").AuthorFrame} Caption
 */

/**
 * @param {Model} model
 * @returns {Scene & { line: number | null }}
 */
export function sceneOf(model) {
  /** @type {Scene} */
  const scene = plainSceneOf(model);
  for (const { feature, state } of scene.track ? scene.features : [])
    Object.assign(scene, feature.amendScene?.(scene, state));
  const { code, features } = scene;
  const marked = code?.listing.lines.findIndex(({ marks }) =>
    marks.includes(code.trace?.mark ?? ""),
  );
  return {
    ...scene,
    line: features.find(({ state }) => state?.line)?.state?.line ?? ((marked ?? -1) + 1 || null),
  };
}

/** @param {Model} model */
function plainSceneOf(model) {
  const { settings, refused, authorFrames, input, code, decorations } = model;
  const { registry, words } = input;
  const session = refused ? null : model.session;
  const track = session?.track;
  const features = registry.activeFor(settings).map((feature) => ({
    feature,
    state: /** @type {State | undefined} */ (session?.stateOf(feature)),
  }));
  const states = features.flatMap(({ state }) => state ?? []);
  const isOn = (/** @type {string} */ name) =>
    features.some(({ feature }) => feature.name === name);

  const { lesson, plan } = settings;
  /** @type {Caption[]} */
  const frameCaptions = plan.frames.map((_, frame) =>
    lesson ? words.say(captionKey(lesson, frame)) : authorFrames[frame],
  );
  const stops = session?.player.stops.list;
  const frameCaption = frameCaptions[stops?.[session?.player.frame ?? -1]?.frame ?? -1];
  const stepCaption = () =>
    states.reduce(
      (usual, state) => state.caption?.(words, usual) ?? usual,
      track?.caption(words, code?.listing ?? null) ?? "",
    );

  const layers = [...states, ...decorations].flatMap(({ layer }) => layer ?? []);
  const { origin } = words;
  const pictures = track?.pictures().map((picture) => ({
    ...picture,
    origin,
    layers: [...(picture.layers ?? []), ...layers],
  }));
  const { hasOwnStops = false } = registry.modes[plan.mode];
  const frameCount = Math.max(stops?.length ?? plan.frames.length, Number(hasOwnStops));
  const pointed = decorations.flatMap(({ lines }) => lines);
  const shown =
    code && isOn("code")
      ? {
          ...code,
          pointed,
          trace: track?.trace?.(),
          notes: /** @type {Record<string, string | undefined>} */ ({}),
        }
      : null;
  const tabs = features.flatMap(({ feature: { name, panel, views } }) =>
    panel && views?.panel ? name : [],
  );
  return {
    settings,
    words,
    error: model.error?.message,
    size: refused?.size ?? model.size,
    empty: model.empty,
    features,
    tabs,
    tab: tabs.find((name) => name === settings.tab) ?? tabs[0],
    track,
    live: session ? liveOf(session) : undefined,
    pictures: /** @type {import("../canvas/board-painter.js").Picture[]} */ (
      pictures ?? (refused ? [{ ...refused, origin }] : [])
    ),
    pick: states.find(({ pick }) => pick)?.pick,
    focus: states.find(({ focus }) => focus)?.focus,
    caption: /** @type {Caption} */ (frameCaption ?? stepCaption()),
    frameCaptions,
    frameCount,
    hasTimeline: !frameCount || isOn("timeline"),
    hasFrameSlider: frameCount > 0 && !isOn("timeline") && !hasOwnStops,
    code: shown,
  };
}

/** @param {Session} session */
function liveOf(session) {
  const { track, player, timeline } = session;
  return {
    position: track.position,
    last: player.last,
    lastFrame: player.lastFrame,
    atStart: player.atStart && !session.hasInnerStep(-1),
    atEnd: player.atEnd && !session.hasInnerStep(1),
    playing: player.playing,
    direction: player.direction,
    pace: player.pace,
    isRoaming: player.isRoaming,
    stepsPerCaption: player.jumpsFrames ? STEPS_PER_FRAME : 1,
    isBusy: player.isSeeking,
    whole: timeline.whole,
    scanState: timeline.scanState,
  };
}
