// Films a figure on a widget of its own, which the user does not see.
import { stepperElement } from "../../embed/query.js";
import { failure } from "../../errors.js";
import { abortable } from "../work/job.js";
import { Film } from "./film.js";
import { Camera } from "./picture.js";

/**
 * @import { Stepper } from "../ui/stepper.jsx"
 * @typedef {{ total?: number, delayMs: number }} Shot A picture is ready.
 */

export const MOST_PICTURES = 200;
const STEP_MS = 900;
/** Browsers slow down a GIF whose pictures come much faster. */
const SHORTEST_STEP_MS = 40;
const LAST_STEP_MS = 3000;
/** A frame stays for a look at the board, and then for long enough to read its caption. */
const FRAME_MS = { base: 1200, perCharacter: 30 };

const tooLong = () =>
  failure(
    "too-large",
    `That is over the limit of ${MOST_PICTURES} pictures for a GIF. Bring the first and last step shown closer.`,
  );

/**
 * @param {import("../../embed/query.js").Figure} figure
 * @param {boolean} byFrame Otherwise every step is filmed, with its usual caption.
 * @param {AbortSignal} signal
 * @param {(done: number, total?: number) => void} onProgress
 */
export async function gifOf(figure, byFrame, signal, onProgress) {
  const still = Object.entries(figure.attributes).filter(
    ([name]) => !["autoplay", "loop", "step", "fit"].includes(name),
  );
  // A lesson that is given a range, even its whole run, drops its frames.
  const attributes = {
    ...(!byFrame && { range: "0-" }),
    ...Object.fromEntries(still),
    storage: "none",
  };
  const stepper = /** @type {Stepper} */ (
    stepperElement({ attributes, captions: byFrame ? figure.captions : [], code: figure.code })
  );
  Object.assign(stepper, { inert: true, className: "film-set" });
  document.body.append(stepper);
  try {
    await abortable(stepper.ready, signal);
    const [camera, film] = [new Camera(), new Film()];
    let done = 0;
    for await (const { total, delayMs } of (byFrame ? frames : steps)(stepper, signal)) {
      if (Math.max(++done, total ?? 0) > MOST_PICTURES) throw tooLong();
      await film.add(await camera.shoot(stepper, signal), delayMs, signal);
      if (stepper.error) throw failure(stepper.error.code, stepper.error.message);
      onProgress(done, total);
    }
    return film.finish();
  } finally {
    stepper.remove();
  }
}

/**
 * @param {Stepper} stepper
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Shot>}
 */
async function* steps(stepper, signal) {
  // A lesson may open in the middle of its run.
  await abortable(stepper.seek(0), signal);
  // A quiz's Next passes over steps. Anywhere else it may stop at the lines between them.
  const isQuiz = stepper.score !== null;
  const shown = () => `${stepper.position} ${stepper.line} ${stepper.caption}`;
  const advance = async () => {
    const before = shown();
    await abortable(isQuiz ? stepper.seek(stepper.position + 1) : stepper.next(), signal);
    return shown() !== before;
  };
  // They are counted first, so that too many are refused before any is filmed.
  let total = 1;
  while (total <= MOST_PICTURES && (await advance())) total++;
  await abortable(stepper.seek(0), signal);
  const speed = Number(stepper.getAttribute("speed"));
  const stepMs = speed > 0 ? Math.max(SHORTEST_STEP_MS, 1000 / speed) : STEP_MS;
  for (let done = 1; done <= total; done++, await advance())
    yield { total, delayMs: done < total ? stepMs : LAST_STEP_MS };
}

/**
 * @param {Stepper} stepper
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Shot>}
 */
async function* frames(stepper, signal) {
  // Or Next would stop at the first line after a caption.
  stepper.setAttribute("detail", "events");
  await abortable(stepper.settle(), signal);
  for (let frame; frame !== stepper.frame; await abortable(stepper.next(), signal)) {
    frame = stepper.frame;
    yield { delayMs: FRAME_MS.base + FRAME_MS.perCharacter * stepper.caption.length };
  }
}
