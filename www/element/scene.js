// A snapshot of everything that the views draw.
import { listing } from "../listings/index.js";
import { STEPS_PER_FRAME } from "../player/player.js";
import { captionOf } from "../wording/captions.js";

/**
 * @import { Solver } from "../engine.js"
 * @import { Session } from "../player/session.js"
 * @import { Picture } from "../views/board-painter.js"
 * @import { Key, Words } from "../wording/words.js"
 * @import { Settings } from "./settings.js"
 *
 * @typedef {ReturnType<typeof sceneOf>} Scene
 * @typedef {ReturnType<typeof import("./actions.js").actionsOf>} Actions
 *
 * @typedef {object} Model
 * @property {Settings} settings
 * @property {Words} words
 * @property {Session | null} session Null until the widget has started.
 * @property {import("./author-frames.js").AuthorFrame[]} authorFrames
 * @property {Picture | null} refused A puzzle whose givens clash, shown in place of the run.
 * @property {string} error
 * @property {"light" | "dark"} theme
 * @property {"code.copy" | "code.copied" | "code.copyFailed"} copyState
 * @property {boolean} isTreeOpen
 */

/** @type {WeakMap<Settings, { size: number, listing: ReturnType<typeof listing> }>} */
const listings = new WeakMap();

/**
 * @param {Settings} settings
 * @param {number} size
 */
function listingFor(settings, size) {
  let kept = listings.get(settings);
  if (kept?.size !== size) {
    const { language, plan } = settings;
    kept = { size, listing: listing({ ...plan, language, strategy: plan.strategies[0], size }) };
    listings.set(settings, kept);
  }
  return kept.listing;
}

/** @param {Model} model */
export function sceneOf(model) {
  const { settings, words, refused, authorFrames } = model;
  const session = refused ? null : model.session;
  const live = session ? liveOf(session, settings) : undefined;
  const pictures = refused ? [refused] : session && live ? picturesOf(session, settings, live) : [];
  const listing = listingFor(settings, pictures[0]?.size ?? 9);

  /** @param {number} source */
  const lessonCaption = (source) =>
    words.say(/** @type {Key} */ (`lesson.${settings.lesson}.${source + 1}`));
  const { frames, mode } = settings.plan;
  const frame =
    mode === "predict" ? undefined : session?.player.frames.list[session.player.frame ?? -1];
  const frameCaption =
    frame && (settings.lesson ? lessonCaption(frame.source) : authorFrames[frame.source]?.shown);
  return {
    ...model,
    live,
    pictures,
    listing,
    caption: frameCaption ?? (session ? captionOf(session, words, listing.byValue) : ""),
    frameCaptions: frames.map((_, source) =>
      settings.lesson ? lessonCaption(source) : (authorFrames[source]?.ghost ?? ""),
    ),
    frameCount:
      session?.player.frames.list.length || (mode === "predict" ? 1 : session ? 0 : frames.length),
  };
}

/**
 * @param {Session} session
 * @param {Settings} settings
 */
function liveOf(session, { panels }) {
  const { run, track, player, timeline, quiz, question, finding } = session;
  const { event } = run;
  const { position } = track;
  const showsCalls = panels.some((name) => ["stack", "tree", "why"].includes(name));
  const wantsCell = question && question.type !== "outcome" && !question.given.cell;
  return {
    position,
    event,
    last: player.last,
    lastFrame: player.lastFrame,
    atStart: player.atStart,
    atEnd: player.atEnd,
    playing: player.playing,
    stepsPerCaption: player.jumpsFrames ? STEPS_PER_FRAME : 1,
    isBusy: player.isSeeking,
    isStranded: session.strandedAt === position,
    stats: run.stats,
    stack: showsCalls ? run.stack : [],
    blocked:
      event?.kind === "deadend"
        ? Array.from({ length: run.size }, (_, at) => run.conflicts(event.row, event.col, at + 1))
        : null,
    breakpoints: session.breakpoints,
    bugReport: session.bugReport,
    finding: finding?.position === position ? finding : null,
    question,
    quiz: quiz && { score: quiz.score, count: quiz.questions.length },
    takesPicks: Boolean(wantsCell) || panels.includes("debug"),
    lanes: session.lanes.map(laneOf),
    timeline: {
      window: timeline.window,
      profile: timeline.profile,
      isZoomed: timeline.isZoomed,
      canZoomIn: timeline.canZoomIn,
      scanState: timeline.scanState,
      scanned: track.scanned,
      estimate: track.estimate,
    },
  };
}

/** @param {Solver} lane */
function laneOf({ position, length, event, stats, checks }) {
  const ending = event?.kind !== "solved" ? "ended" : event.clashes ? "illegal" : "solved";
  /** @type {"step" | typeof ending} */
  const state = position === length ? ending : "step";
  return { position, state, tries: stats.tries, checks };
}

/**
 * @param {Session} session
 * @param {Settings} settings
 * @param {ReturnType<typeof liveOf>} live
 * @returns {Picture[]}
 */
function picturesOf({ lanes, givens, plan, quiz, breakpoints }, { panels }, live) {
  const asked = quiz?.questions.find(
    ({ at, reveal }) => at <= live.position && live.position <= reveal,
  );
  const isRace = plan.mode === "race";
  return lanes.map((lane, at) => {
    const { size, box, board, event } = lane;
    return {
      size,
      box,
      givens,
      cells: board,
      event,
      blockers: isRace ? [] : live.blocked?.flatMap((conflicts) => conflicts.slice(0, 1)),
      faulty:
        event?.kind === "solved"
          ? event.clashes?.flatMap(({ first, second }) => [first, second])
          : [],
      breakpoints: [...breakpoints.values()].flatMap(([{ row, col = 0 }]) =>
        row === undefined ? [] : { row, col },
      ),
      picked: asked?.given.cell,
      pencilMarks: plan.strategies[at] === "propagation" && !isRace ? lane.pencilMarks : undefined,
      heat: panels.includes("heat") ? lane.heat : undefined,
    };
  });
}
