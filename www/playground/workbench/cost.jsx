// How long the search of the user's puzzle is, and what rotating or mirroring it changed.
import { useRef } from "preact/hooks";
import { STRATEGIES } from "../choices.js";
import { solverOptions } from "../settings.js";
import { boundView } from "../ui/bound.jsx";
import { useJob } from "../ui/hooks.js";
import { count, counted, roughly } from "../ui/numbers.jsx";
import { measure } from "../work/measure.js";
import { turnTo } from "./turns.js";

/** @typedef {import("../work/measure.js").Cost} Steps */

const FIRST_PATIENCE_MS = 3000;

/** @param {Steps} cost */
const steps = (cost) => `${cost.finished ? "" : "over "}${counted(cost.steps, "step")}`;

/** @param {{ puzzle: import("../../engine.js").Puzzle, settings: import("../settings.js").Settings }} props */
export function Cost({ puzzle, settings }) {
  const options = solverOptions(settings);
  const turn = turnTo(puzzle);
  const patienceMs = useRef(FIRST_PATIENCE_MS);
  /** @type {(ms: number) => import("../work/job.js").Work<Steps[]>} */
  const counting = (ms) => (signal) => {
    patienceMs.current = ms;
    const boards = turn ? [puzzle, turn.from] : [puzzle];
    return Promise.all(boards.map((board) => measure(board, options, signal, ms)));
  };
  const job = useJob([puzzle, JSON.stringify(options)], counting(FIRST_PATIENCE_MS));
  const [cost, before] = job.result ?? [];
  const { strategy = "backtracking", bug } = options;
  return (
    <div id="cost">
      <div class="steps" role="status">
        <p>
          {`${STRATEGIES[strategy]}${bug ? ", with the bug," : ""} takes`}{" "}
          <b>{cost ? steps(cost) : "…"}</b>
        </p>
        {turn && before && <p class="turn">{comparison(turn.verb, before, cost)}</p>}
      </div>
      {job.result?.some(({ finished }) => !finished) && (
        <button onClick={() => job.start(counting(4 * patienceMs.current))}>
          Count for longer
        </button>
      )}
      {boundView(puzzle, cost)}
    </div>
  );
}

/**
 * @param {string} verb
 * @param {Steps} from
 * @param {Steps} to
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
