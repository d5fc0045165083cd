// "Embed": the author's choices, a live preview, captions, and what to take away.
import { useRef, useState } from "preact/hooks";
import { LESSONS } from "../lessons.js";
import { place } from "../place.js";
import { ShelfBar } from "../shelf/view.jsx";
import { useRedraw } from "../ui/hooks.js";
import { counted } from "../ui/numbers.jsx";
import { StepperView } from "../ui/stepper.jsx";
import { Captions } from "./captions.jsx";
import { currentFigure, openFigure, revise, setAttributes } from "./figures.js";
import { Listing } from "./listing.jsx";
import { optionsView } from "./options.jsx";
import { Outputs } from "./outputs.jsx";

/** @import { Stepper } from "../ui/stepper.jsx" */

export function Studio() {
  const figure = currentFigure();
  // From here on, what another tab saves doesn't change which figure is open.
  Object.assign(place, { figure: figure.id, subject: place.subject ?? "" });
  const stepper = useRef(/** @type {Stepper | null} */ (null));
  const redraw = useRedraw();
  // The id of the figure whose preview has dropped its captions, to reach the steps between them.
  const [stepsFreelyIn, setStepsFreelyIn] = useState(/** @type {string | null} */ (null));
  const stepsFreely = stepsFreelyIn === figure.id;
  const preview = stepper.current;
  /** @type {import("../ui/stepper.jsx").Listeners} */
  const on = {
    choose: (name, value) => setAttributes({ [name]: value || null }),
    change: redraw,
  };
  return (
    <section id="embed" class="view">
      <h1>Embed</h1>
      <p class="lede">
        Any figure is one HTML tag for your article, course or slides. Or save it as a picture.
      </p>
      <ShelfBar
        kind="figure"
        current={figure}
        describe={describe}
        open={openFigure}
        rename={(name) => revise({ name })}
      />
      <figure id="preview" aria-label="Preview">
        <StepperView
          figure={{
            attributes: figure.attributes,
            captions: stepsFreely ? [] : figure.captions,
            code: figure.code,
          }}
          name="preview"
          on={on}
          stepper={stepper}
        />
      </figure>
      {preview && (
        <div class="wide card">
          <Outputs
            figure={figure}
            preview={preview}
            lacksCaptions={stepsFreely && figure.captions.length > 0}
          />
          <details id="studio-more">
            <summary>Choose another figure, or change this one</summary>
            <div id="studio-options">{optionsView(figure)}</div>
          </details>
          <Captions
            figure={figure}
            preview={preview}
            stepsFreely={stepsFreely}
            setStepsFreely={(isFree) => setStepsFreelyIn(isFree ? figure.id : null)}
          />
          <div>
            <Listing figure={figure} />
          </div>
        </div>
      )}
    </section>
  );
}

/** @param {import("../formats/documents.js").FigureDocument} figure */
function describe({ attributes: { lesson, puzzle = "" }, captions }) {
  const size = Math.sqrt(puzzle.length);
  return lesson
    ? `Lesson: ${LESSONS[lesson]}`
    : `${size}×${size}, ${counted(captions.length, "caption")}`;
}
