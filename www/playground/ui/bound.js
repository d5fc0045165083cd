// A puzzle's worst case beside the tries that it really took.
import { html } from "lit-html";
import { countGivens } from "../formats/puzzle.js";
import { count, counted, power } from "./numbers.js";

/**
 * @param {import("../../engine.js").Puzzle} puzzle
 * @param {import("../work/measure.js").Cost | null} cost
 */
export function boundView(puzzle, cost) {
  const empty = puzzle.cells.length - countGivens(puzzle);
  const tries = cost?.stats.tries ?? 0;
  const share = Math.log(Math.max(tries, 1)) / (Math.max(empty, 1) * Math.log(puzzle.size));
  return html`<div class="bound">
    <dl>
      <div>
        <dt>Worst case, with ${counted(empty, "empty cell")}</dt>
        <dd>${power(puzzle.size, empty)}</dd>
      </div>
      <div class="real" .style=${`--share: ${Math.min(share, 1)}`}>
        <dt>Tries it really took</dt>
        <dd>${cost ? `${cost.finished ? "" : "over "}${count(tries)}` : "counting…"}</dd>
      </div>
    </dl>
    <p class="hint">On a log scale: a bar is as long as its number has digits.</p>
  </div>`;
}
