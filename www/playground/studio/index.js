// "Embed it": the author's choices, a live preview, captions, and what to take away.
import { frameElement } from "../../embed/query.js";
import { watch } from "../store.js";
import { find, mount } from "../ui/mount.js";
import { followLanguage, goTo, reveal, setAttributes, stepperIn } from "../ui/stepper.js";
import { captionsView } from "./captions.js";
import { draft, draftFigure, revise, watchDraft } from "./draft.js";
import { optionsView } from "./options.js";
import { outputsView } from "./outputs.js";

const preview = () => stepperIn(find("#preview"));

export function startStudio() {
  const stepper = preview();
  // Followed by its events, since asking the widget would make it start while off screen.
  let step = 0;
  const drawCaptions = mount("#captions", () => captionsView(stepper, step));
  const drawOutputs = mount(
    "#outputs",
    outputsView(stepper, () => drawOutputs()),
  );
  for (const draw of [mount("#studio-options", optionsView), drawCaptions, drawOutputs])
    watchDraft(draw);
  stepper.addEventListener("sudoku-step", () => {
    step = stepper.position;
    drawCaptions();
  });

  const error = () => stepper.shadowRoot?.querySelector("[part~=error]")?.textContent?.trim() ?? "";
  // The widget tells of an error when it comes, but not when it goes.
  new MutationObserver(() => error() !== draft.fault && revise({ fault: error() })).observe(
    /** @type {ShadowRoot} */ (stepper.shadowRoot),
    { subtree: true, attributeFilter: ["hidden"] },
  );
  stepper.addEventListener("sudoku-error", () => revise({ fault: error() }));

  let shownCaptions = "";
  const apply = () => {
    const { attributes, captions } = draftFigure();
    setAttributes(stepper, attributes);
    const shown = draft.stepsFreely ? [] : captions;
    if (JSON.stringify(shown) !== shownCaptions)
      stepper.replaceChildren(...shown.map(frameElement));
    shownCaptions = JSON.stringify(shown);
  };
  watch(apply);
  watchDraft(apply);
  apply();
  followLanguage(stepper);
  new MutationObserver(() => {
    const speed = stepper.getAttribute("speed");
    if (speed && speed !== draftFigure().attributes.speed) revise({ speed });
  }).observe(stepper, { attributeFilter: ["speed"] });
}

/**
 * @param {string | undefined} lesson Without one, the user's own puzzle.
 * @param {number} position
 */
export function openStudio(lesson, position) {
  revise({ lesson: lesson ?? "", panels: null, step: "" });
  reveal(find("#embed"));
  goTo(preview(), position);
}
