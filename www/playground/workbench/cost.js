// How long the search of the user's puzzle is, and what rotating or mirroring it changed.
import { html, nothing, render } from "lit-html";
import { STRATEGIES } from "../choices.js";
import { solverOptions } from "../settings.js";
import { state, watch } from "../store.js";
import { boundView } from "../ui/bound.js";
import { find, whenVisible } from "../ui/mount.js";
import { count, counted, roughly } from "../ui/numbers.js";
import { Measurement } from "../work/measure.js";
import { currentVerdict } from "./verdict.js";

/** @import { Cost } from "../work/measure.js" */

const FIRST_PATIENCE_MS = 3000;

const draw = () => void render(view(), find("#cost"));
const now = new Measurement(draw);
const before = new Measurement(draw);
let patienceMs = FIRST_PATIENCE_MS;

export function startCost() {
  let isSeen = false;
  const restart = () => {
    patienceMs = FIRST_PATIENCE_MS;
    if (isSeen) recount();
    else draw();
  };
  watch((change) => (change.puzzle || change.settings) && restart());
  whenVisible(find("#own"), () => {
    isSeen = true;
    restart();
  });
  draw();
}

function recount() {
  now.cancel();
  before.cancel();
  if (currentVerdict().status === "conflict") return;
  const options = solverOptions(state.settings);
  now.start(state.puzzle, options, patienceMs);
  if (state.turn) before.start(state.turn.from, options, patienceMs);
}

function countLonger() {
  patienceMs *= 4;
  recount();
}

/** @param {Cost} cost */
const steps = (cost) => `${cost.finished ? "" : "over "}${counted(cost.steps, "step")}`;

function view() {
  if (currentVerdict().status === "conflict") return nothing;
  const { strategy = "backtracking", bug } = solverOptions(state.settings);
  const cost = now.result;
  const isCutShort = [cost, before.result].some((result) => result && !result.finished);
  return html`<div class="steps" role="status">
      <p>
        ${STRATEGIES[strategy]}${bug ? ", with the bug," : ""} takes
        <b>${cost ? steps(cost) : "…"}</b>
      </p>
      ${state.turn && cost && before.result ? html`<p class="turn">${comparison(state.turn.verb, before.result, cost)}</p>` : nothing}
    </div>
    ${isCutShort ? html`<button @click=${countLonger}>Count for longer</button>` : nothing}
    ${boundView(state.puzzle, cost)}`;
}

/**
 * @param {string} verb
 * @param {Cost} from
 * @param {Cost} to
 */
function comparison(verb, from, to) {
  if (!from.finished || !to.finished)
    return `Before ${verb.toLowerCase()}, it took ${steps(from)}.`;
  if (from.steps === to.steps) return `${verb} made no difference.`;
  const grew = to.steps > from.steps;
  const ratio = grew ? to.steps / from.steps : from.steps / to.steps;
  const amount =
    ratio < 1.5 ? count(Math.abs(to.steps - from.steps)) : `a factor of ${roughly(ratio)}`;
  return `${verb} ${grew ? "raised" : "cut"} that from ${count(from.steps)}, by ${amount}.`;
}
