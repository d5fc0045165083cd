// Captions pinned to steps of a figure's run.
import { useLayoutEffect, useRef } from "preact/hooks";
import { modeOf } from "../figure.js";
import { lessonRun } from "../lessons.js";
import { offerUndo } from "../notices.jsx";
import { shelf } from "../shelf/index.js";
import { count } from "../ui/numbers.jsx";
import { currentFigure, revise, startOwnFigure } from "./figures.js";
import { inOrder, stepsOf } from "./order.js";
import { keyOf, useSteadyRows } from "./rows.js";

/**
 * @import { Caption } from "../../embed/query.js"
 * @import { FigureDocument } from "../formats/documents.js"
 *
 * @typedef {{ caption: Caption, step: number | undefined }} Placed
 *
 * @typedef {object} Props
 * @property {FigureDocument} figure
 * @property {import("../ui/stepper.jsx").Stepper} preview
 * @property {boolean} stepsFreely
 * @property {(stepsFreely: boolean) => void} setStepsFreely
 */

/** @param {Props} props */
export function Captions(props) {
  const { lesson } = props.figure.attributes;
  const mode = modeOf(props.figure.attributes);
  return (
    <div id="captions">
      <h2>Captions</h2>
      {mode === "predict" ? (
        <p class="hint">Predict asks its own questions, so it takes no captions.</p>
      ) : mode === "hand" ? (
        <p class="hint">The reader makes the moves, so it takes no captions.</p>
      ) : lesson ? (
        <>
          <p class="hint">A lesson comes with its own words.</p>
          <div class="row">
            <button onClick={() => startOwnFigure(lessonRun(lesson))}>
              Write your own for this puzzle
            </button>
          </div>
        </>
      ) : (
        <CaptionEditor {...props} />
      )}
    </div>
  );
}

/**
 * @param {FigureDocument} figure
 * @returns {Placed[]}
 */
const withSteps = (figure) =>
  stepsOf(figure).map((step, index) => ({ caption: figure.captions[index], step }));

/** @type {(attributes: FigureDocument["attributes"], placed: Placed[]) => Caption[]} */
const sorted = (attributes, placed) =>
  inOrder(
    attributes,
    placed.map(({ caption }) => caption),
    placed.map(({ step }) => step),
  );

/** @param {Props} props */
function CaptionEditor({ figure, preview, stepsFreely, setStepsFreely }) {
  const { attributes, captions } = figure;
  /** What to do once the preview has been given the change. */
  const then = useRef(/** @type {(() => void) | null} */ (null));
  useLayoutEffect(() => {
    queueMicrotask(then.current ?? (() => {}));
    then.current = null;
  });
  const rows = useSteadyRows(captions);
  /** Where the captions stood before one's step was typed over, by their keys. */
  const stepsBefore = useRef(/** @type {Map<number, number | undefined>} */ (new Map()));
  const focus = (/** @type {string} */ id) => document.getElementById(id)?.focus();

  function pin() {
    preview.pause();
    const { position, caption: text } = preview;
    const pinned = { at: String(position), text };
    const key = keyOf(pinned);
    then.current = () => {
      preview.seek(position);
      const field = /** @type {HTMLInputElement} */ (document.getElementById(`caption-${key}`));
      field.focus();
      field.select();
    };
    setStepsFreely(false);
    revise({
      captions: sorted(attributes, [...withSteps(figure), { caption: pinned, step: position }]),
    });
  }

  function findAnother() {
    const { position } = preview;
    then.current = () => preview.seek(position).then(() => preview.focus());
    setStepsFreely(true);
  }

  function back() {
    setStepsFreely(false);
    focus("pin");
  }

  /**
   * @param {string} message
   * @param {(caption: Caption) => boolean} isRemoved
   */
  function remove(message, isRemoved) {
    const before = withSteps(currentFigure());
    const removed = before.filter(({ caption }) => isRemoved(caption));
    revise({
      captions: sorted(
        attributes,
        before.filter((one) => !removed.includes(one)),
      ),
    });
    const { id } = currentFigure();
    offerUndo(message, {
      isPossible: () => Boolean(shelf.get("figure", id)),
      run() {
        const now = /** @type {FigureDocument} */ (shelf.get("figure", id));
        shelf.put({ ...now, captions: sorted(now.attributes, [...withSteps(now), ...removed]) });
      },
    });
    focus("pin");
  }

  /** @param {Caption} caption */
  const captionView = (caption) => {
    const [key, number] = [keyOf(caption), captions.indexOf(caption) + 1];
    const isThis = (/** @type {Caption} */ one) => keyOf(one) === key;
    const show = () => {
      const { step } = withSteps(currentFigure()).find((one) => isThis(one.caption)) ?? {};
      if (step !== undefined && step < Infinity) preview.seek(step);
    };
    /** @type {(name: keyof Caption) => (event: { currentTarget: HTMLInputElement }) => void} */
    const edit =
      (name) =>
      ({ currentTarget: { value } }) => {
        then.current = show;
        setStepsFreely(false);
        const edited = (/** @type {Caption} */ one) =>
          isThis(one) ? { ...one, [name]: value } : one;
        revise({ captions: currentFigure().captions.map(edited) });
      };
    const noteSteps = () => {
      stepsBefore.current = new Map(
        withSteps(currentFigure()).map((one) => [keyOf(one.caption), one.step]),
      );
      show();
    };
    const settle = () => {
      const meant = withSteps(currentFigure()).map((one) =>
        isThis(one.caption) ? one : { ...one, step: stepsBefore.current.get(keyOf(one.caption)) },
      );
      revise({ captions: sorted(attributes, meant) });
    };
    return (
      <div key={key} class="pinned">
        <input
          class="number"
          aria-label={`Step of caption ${number}`}
          value={caption.at}
          onFocus={noteSteps}
          onInput={edit("at")}
          onChange={settle}
        />
        <input
          id={`caption-${key}`}
          aria-label={`Text of caption ${number}`}
          dir="auto"
          value={caption.text}
          onFocus={show}
          onInput={edit("text")}
        />
        <button
          aria-label={`Remove caption ${number}`}
          onClick={() => remove("Removed a caption.", isThis)}
        >
          Remove
        </button>
      </div>
    );
  };

  const isPlacing = stepsFreely || captions.length === 0;
  return (
    <>
      <p class="hint">
        Step the preview to a moment worth a word, and pin a caption there. Readers then go from
        caption to caption. In place of a step you may name an event, such as <code>backtrack</code>{" "}
        or <code>lock 3,2</code>.
      </p>
      {rows.map(captionView)}
      <div class="row">
        <button id="pin" onClick={isPlacing ? pin : findAnother}>
          {isPlacing
            ? `Pin a caption to step ${count(preview.position)}`
            : "Find a step for another caption"}
        </button>
        {stepsFreely && captions.length > 0 && <button onClick={back}>Back to the captions</button>}
        {captions.length > 1 && (
          <button onClick={() => remove("Removed all the captions.", () => true)}>
            Remove all
          </button>
        )}
      </div>
    </>
  );
}
