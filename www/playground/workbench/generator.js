import { html } from "lit-html";
import { SIZES } from "../choices.js";
import { countGivens } from "../formats/puzzle.js";
import { messageOf } from "../message.js";
import { setPuzzle } from "../store.js";
import { menu } from "../ui/controls.js";
import { counted } from "../ui/numbers.js";
import { generateByEffort } from "../work/generate.js";
import { Job } from "../work/slices.js";

const EFFORTS = { none: "No backtracking", little: "A little", lot: "A lot" };

/** @param {() => void} draw */
export function generatorView(draw) {
  const job = new Job(draw);
  let size = 9;
  /** @type {import("../work/generate.js").Effort} */
  let effort = "little";
  let tried = 0;
  let status = "It has one solution, and is picked by really running plain backtracking on it.";

  /** @param {AbortSignal} signal */
  async function generate(signal) {
    status = "Searching…";
    const seed = Math.floor(Math.random() * 2 ** 32);
    const { puzzle, cost } = await generateByEffort({ size, effort, seed }, signal, (count) => {
      tried = count;
      draw();
    });
    status = `${counted(countGivens(puzzle), "given")}. Plain backtracking takes ${counted(cost.steps, "step")}, with ${counted(cost.stats.backtracks, "backtrack")}.`;
    setPuzzle(puzzle);
  }

  function cancel() {
    status = "Cancelled. Your puzzle is as it was.";
    job.cancel();
  }

  return () =>
    html`<div class="row">
        ${menu("Size", SIZES, String(size), (value) => (size = Number(value)))}
        ${menu("Backtracking", EFFORTS, effort, (value) => (effort = /** @type {typeof effort} */ (value)))}
        <button class="primary" @click=${() => (job.running ? cancel() : job.start(generate))}>
          ${job.running ? "Cancel" : "Make a puzzle"}
        </button>
      </div>
      <p class="hint">
        <span role="status">${job.error ? messageOf(job.error) : status}</span>
        ${job.running ? `${counted(tried, "puzzle")} tried` : ""}
      </p>`;
}
