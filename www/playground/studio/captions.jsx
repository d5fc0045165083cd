// Captions pinned to steps of a figure's run.
import { useLayoutEffect, useRef } from "preact/hooks";
import { modeOf } from "../figure.js";
import { lessonRun } from "../lessons.js";
import { notify } from "../notices.jsx";
import { shelf } from "../shelf/index.js";
import { count } from "../ui/numbers.jsx";
import { currentFigure, revise, startOwnFigure } from "./figures.js";
import { inOrder, stepsOf } from "./order.js";

/**
 * @import { Caption } from "../../embed/query.js"
 *
 * @typedef {object} Props
 * @property {import("../formats/documents.js").FigureDocument} figure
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

/** @param {Props} props */
function CaptionEditor({ figure, preview, stepsFreely, setStepsFreely }) {
  const { attributes, captions } = figure;
  /** What to do once the preview has been given the change. */
  const then = useRef(/** @type {(() => void) | null} */ (null));
  useLayoutEffect(() => {
    queueMicrotask(then.current ?? (() => {}));
    then.current = null;
  });
  /** Where the captions stood before one's step was typed over. */
  const stepsBefore = useRef(/** @type {(number | undefined)[]} */ ([]));
  const focus = (/** @type {string} */ id) => document.getElementById(id)?.focus();

  function pin() {
    preview.pause();
    const { position, caption: text } = preview;
    const pinned = { at: String(position), text };
    const sorted = inOrder(attributes, [...captions, pinned], [...stepsOf(figure), position]);
    then.current = () => {
      preview.seek(position);
      const field = /** @type {HTMLInputElement} */ (
        document.getElementById(`caption-${sorted.indexOf(pinned)}`)
      );
      field.focus();
      field.select();
    };
    setStepsFreely(false);
    revise({ captions: sorted });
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
   * @param {(index: number) => boolean} keeps
   */
  function remove(message, keeps) {
    const steps = stepsOf(figure).filter((_, index) => keeps(index));
    revise({
      captions: inOrder(
        attributes,
        captions.filter((_, index) => keeps(index)),
        steps,
      ),
    });
    notify("undo", message, () => {
      const now = shelf.get("figure", figure.id);
      if (now) shelf.put({ ...now, captions });
    });
    focus("pin");
  }

  /** @type {(caption: Caption, index: number) => import("preact").VNode} */
  const captionView = (caption, index) => {
    const show = () => {
      const step = stepsOf(currentFigure())[index];
      if (step !== undefined && step < Infinity) preview.seek(step);
    };
    /** @type {(name: keyof Caption) => (event: { currentTarget: HTMLInputElement }) => void} */
    const edit =
      (name) =>
      ({ currentTarget: { value } }) => {
        then.current = show;
        setStepsFreely(false);
        revise({ captions: captions.with(index, { ...caption, [name]: value }) });
      };
    const settle = () => {
      const steps = stepsBefore.current.with(index, stepsOf(figure)[index]);
      revise({ captions: inOrder(attributes, captions, steps) });
    };
    return (
      <div class="pinned">
        <input
          class="number"
          aria-label={`Step of caption ${index + 1}`}
          value={caption.at}
          onFocus={() => ((stepsBefore.current = stepsOf(figure)), show())}
          onInput={edit("at")}
          onChange={settle}
        />
        <input
          id={`caption-${index}`}
          aria-label={`Text of caption ${index + 1}`}
          dir="auto"
          value={caption.text}
          onFocus={show}
          onInput={edit("text")}
        />
        <button
          aria-label={`Remove caption ${index + 1}`}
          onClick={() => remove("Removed a caption.", (at) => at !== index)}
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
      {captions.map(captionView)}
      <div class="row">
        <button id="pin" onClick={isPlacing ? pin : findAnother}>
          {isPlacing
            ? `Pin a caption to step ${count(preview.position)}`
            : "Find a step for another caption"}
        </button>
        {stepsFreely && captions.length > 0 && <button onClick={back}>Back to the captions</button>}
        {captions.length > 1 && (
          <button onClick={() => remove("Removed all the captions.", () => false)}>
            Remove all
          </button>
        )}
      </div>
    </>
  );
}
