// The search tree around the current path: one level a call, with finished subtrees folded.
import { html } from "lit-html";
import { symbol } from "../wording/words.js";
import { button, panel } from "./parts.js";

/**
 * @import { Call } from "../engine.js"
 * @import { Actions, Scene } from "../element/scene.js"
 */

const MOST_LEVELS = 7;
const TIP_LEVELS = 2;

/**
 * The levels worth the room: those that have wasted the most steps, and the tip of the path.
 * @param {Call[]} calls
 */
function telling(calls) {
  if (calls.length <= MOST_LEVELS) return new Set(calls);
  const waste = (/** @type {Call} */ { finished }) =>
    finished.reduce((sum, { start, end }) => sum + end - start, 0);
  const wasteful = calls.slice(0, -TIP_LEVELS).sort((one, other) => waste(other) - waste(one));
  return new Set([...wasteful.slice(0, MOST_LEVELS - TIP_LEVELS - 1), ...calls.slice(-TIP_LEVELS)]);
}

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function tree(scene, actions) {
  const { words, live, isTreeOpen } = scene;
  const calls = live?.stack ?? [];
  const shown = isTreeOpen ? new Set(calls) : telling(calls);
  let hidden = 0;
  const levels = calls.map((call) => {
    if (!shown.has(call)) return void hidden++;
    const count = hidden;
    hidden = 0;
    const gap = count
      ? html`<div class="gap">
          ${button(words.say("tree.hidden", { count }), actions.toggleTree, { kind: "link" })}
        </div>`
      : null;
    return [gap, level(call, scene, actions)];
  });
  const content = calls.length ? levels : html`<p class="muted">${words.say("tree.empty")}</p>`;
  const aside = isTreeOpen
    ? button(words.say("tree.fold"), actions.toggleTree, { kind: "link" })
    : words.say("tree.legend");
  return panel(
    "tree",
    words.say("tree"),
    html`<div class="scroll"><div class="levels">${content}</div></div>`,
    aside,
  );
}

/**
 * @param {Call} call
 * @param {Scene} scene
 * @param {Actions} actions
 */
function level(call, { words }, actions) {
  const cell = words.cell(call);
  /** @type {(kind: string, name: string, position: number, content: unknown) => unknown} */
  const node = (kind, name, position, content) =>
    html`<button class=${kind} title=${name} @click=${() => actions.seek(position)}>
      <span aria-hidden="true">${content}</span><span class="unseen">${name}</span>
    </button>`;
  const folded = call.finished.map(({ digit, start, end, solutions }) => {
    const count = end - start;
    const name = words.say(solutions ? "tree.fruitful" : "tree.failed", {
      digit: symbol(digit),
      cell,
      count,
    });
    return node(
      solutions ? "folded fruitful" : "folded",
      name,
      start,
      html`<i>${symbol(digit)}</i>${words.short(count)}`,
    );
  });
  const digit = call.digit ? symbol(call.digit) : "?";
  const name = words.say(call.digit ? "tree.current" : "tree.open", { digit, cell });
  return html`<div class="level">
    <div class="done">${folded}</div>
    <div class="path">
      ${node(call.digit ? "node" : "node open", name, call.lockedAt ?? call.start, digit)}
    </div>
    <div class="rest">${cell} <span class="muted">${call.left.map(symbol).join(" ")}</span></div>
  </div>`;
}
