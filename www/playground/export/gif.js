// Films a figure on a widget of its own, which the user does not see.
import { stepperElement } from "../../embed/query.js";
import { failure } from "../../errors.js";
import { abortable } from "../work/slices.js";
import { Film } from "./film.js";
import { pictureOf } from "./picture.js";
import { pastTheEnd } from "./range.js";

/**
 * @import { Stepper } from "../ui/stepper.js"
 * @import { Range } from "./range.js"
 * @typedef {{ done: number, total: number | null, delayMs: number }} Shot A picture is ready.
 */

export const MOST_PICTURES = 200;
const STEP_MS = 900;
const LAST_STEP_MS = 3000;
/** A frame stays for a look at the board, and then for long enough to read its caption. */
const FRAME_MS = { base: 1200, perCharacter: 30 };
const CHARACTERS_A_LINE = 75;

const tooLong = () =>
  failure(
    "too-large",
    `That range is over the limit of ${MOST_PICTURES} pictures for a GIF. Choose a shorter one.`,
  );

/**
 * @param {import("../../embed/query.js").Figure} figure
 * @param {{ range: Range, byFrame: boolean }} plan By frame, only captioned steps are filmed.
 * @param {AbortSignal} signal
 * @param {(done: number, total: number | null) => void} onProgress
 */
export async function gifOf({ attributes, captions }, { range, byFrame }, signal, onProgress) {
  const kept = Object.entries(attributes).filter(
    ([name]) => !["autoplay", "loop", "step", "range"].includes(name),
  );
  const figure = { attributes: { ...Object.fromEntries(kept), panels: "code" }, captions };
  const stepper = /** @type {Stepper} */ (stepperElement(figure));
  stepper.inert = true;
  // Off screen a widget draws without animation.
  stepper.className = "film-set";
  /** @type {unknown} */
  let fault;
  stepper.addEventListener(
    "sudoku-error",
    (event) => (fault ??= /** @type {CustomEvent} */ (event).detail),
  );
  document.body.append(stepper);
  try {
    await abortable(stepper.ready, signal);
    const room = Math.max(
      2,
      ...captions.map(({ text }) => Math.ceil(text.length / CHARACTERS_A_LINE)),
    );
    const film = new Film();
    for await (const { done, total, delayMs } of (byFrame ? frames : steps)(
      stepper,
      range,
      signal,
    )) {
      await film.add(pictureOf(stepper, room), delayMs, signal);
      onProgress(done, total);
    }
    if (fault) throw fault;
    return film.finish();
  } finally {
    stepper.remove();
  }
}

/**
 * @param {Stepper} stepper
 * @param {Range} range
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Shot>}
 */
async function* steps(stepper, [first, wanted], signal) {
  await abortable(stepper.seek(Math.min(wanted, first + MOST_PICTURES)), signal);
  const last = stepper.position;
  const total = last - first + 1;
  if (total < 1) throw pastTheEnd(first, last);
  if (total > MOST_PICTURES) throw tooLong();
  for (let position = first; position <= last; position++) {
    await abortable(stepper.seek(position), signal);
    yield { done: position - first + 1, total, delayMs: position < last ? STEP_MS : LAST_STEP_MS };
  }
}

/**
 * @param {Stepper} stepper
 * @param {Range} range
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Shot>}
 */
async function* frames(stepper, [first, last], signal) {
  let done = 0;
  for (;;) {
    if (stepper.position >= first && stepper.position <= last) {
      if (++done > MOST_PICTURES) throw tooLong();
      yield {
        done,
        total: null,
        delayMs: FRAME_MS.base + FRAME_MS.perCharacter * stepper.caption.length,
      };
    }
    const { frame } = stepper;
    await abortable(stepper.next(), signal);
    if (stepper.frame === frame) break;
  }
  if (done === 0) throw failure("option", "No caption is pinned to a step in that range.");
}
