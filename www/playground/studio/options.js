import { html, nothing } from "lit-html";
import { BUGS, PANELS, THEMES } from "../choices.js";
import { LESSONS } from "../lessons.js";
import { checkbox, checkboxes, menu, numberField } from "../ui/controls.js";
import { draft, draftPanels, draftRun, revise } from "./draft.js";

const SUBJECTS = {
  "": "Your own puzzle",
  ...Object.fromEntries(
    Object.entries(LESSONS).map(([name, title]) => [
      name,
      name in BUGS ? `Bug lab: ${title}` : title,
    ]),
  ),
};

export function optionsView() {
  const range = html`${numberField("First step shown", draft.from, (from) => revise({ from }), "0")}
  ${numberField("Last step shown", draft.to, (to) => revise({ to }), "the end")}`;
  return html`<div class="row">
      ${menu("Figure", SUBJECTS, draft.lesson, (lesson) => revise({ lesson, panels: null, step: "" }))}
      ${menu("Theme", THEMES, draft.theme, (theme) => revise({ theme }))}
    </div>
    ${draftRun().settings.mode === "race" ? nothing : checkboxes("Panels", PANELS, draftPanels(), (panels) => revise({ panels }))}
    <details>
      <summary>Where it starts, and how it plays</summary>
      <div class="row">
        ${numberField("Open at step", draft.step, (step) => revise({ step }), "0")}
        ${draft.lesson ? nothing : range}
        ${numberField("Steps a second", draft.speed, (speed) => revise({ speed }), "2")}
        ${checkbox("Play by itself", draft.autoplay, (autoplay) => revise({ autoplay }))}
        ${checkbox("Loop", draft.loop, (loop) => revise({ loop }))}
      </div>
    </details>`;
}
