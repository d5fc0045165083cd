// The whole widget. Every view draws a scene and decides nothing.
import { html } from "lit-html";
import { TONES } from "./board-painter.js";
import { board } from "./board.js";
import { bug } from "./bug.js";
import { caption } from "./caption.js";
import { code } from "./code.js";
import { controls } from "./controls.js";
import { debug } from "./debug.js";
import { answers } from "./predict.js";
import { lanes, workChart } from "./race.js";
import { stack } from "./stack.js";
import { heat, stats } from "./stats.js";
import { tree } from "./tree.js";
import { why } from "./why.js";

/** @import { Actions, Scene } from "../element/scene.js" */

/** @type {Record<string, (scene: Scene, actions: Actions) => unknown>} */
const PANELS = { stack, tree, stats, heat, debug, why };

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function widget(scene, actions) {
  const { words, settings, pictures, error, live, theme } = scene;
  const { mode } = settings.plan;
  const isRace = mode === "race";
  const hasCode = !isRace && settings.panels.includes("code");
  const panels = isRace
    ? workChart(scene)
    : [
        bug(scene, actions),
        ...[...new Set(settings.panels)].map((name) => PANELS[name]?.(scene, actions)),
      ];
  // The canvas can't read CSS, so it takes its colours from these, and repaints when one changes.
  const swatches = ["page", ...TONES].map((tone) => html`<i class=${tone}></i>`);
  return html`<div class="outer" data-theme=${theme}>
    <div class="swatches">${swatches}</div>
    <div
      part="widget"
      class="widget mode-${mode} ${hasCode ? "" : "no-code"} ${(pictures[0]?.size ?? 0) > 9 ? "large" : ""}"
      tabindex="0"
      role="group"
      aria-label=${words.say("widget")}
    >
      <div part="error" class="error" role="alert" ?hidden=${!error}>${error}</div>
      <div class="stage" aria-busy=${Boolean(live?.isBusy)}>
        ${isRace ? lanes(scene) : board(pictures[0], words, { onPick: live?.takesPicks ? actions.pick : undefined })}
        <div class="story">
          ${caption(scene)}${mode === "predict" ? answers(scene, actions) : null}
        </div>
        ${controls(scene, actions)} ${hasCode ? code(scene, actions) : null}
      </div>
      <div class="panels">${panels}</div>
    </div>
  </div>`;
}
