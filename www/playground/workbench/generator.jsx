import { useState } from "preact/hooks";
import { SIZES } from "../choices.js";
import { countGivens, isSameBoard, packPuzzle } from "../formats/puzzle.js";
import { messageOf } from "../message.js";
import { jobButtons, menu } from "../ui/controls.jsx";
import { useJob } from "../ui/hooks.js";
import { counted } from "../ui/numbers.jsx";
import { generateByEffort } from "../work/generate.js";
import { bring } from "./puzzles.js";

/** @import { Effort } from "../work/generate.js" */

const EFFORTS = { none: "No backtracking", little: "A little", lot: "A lot" };
const ABOUT =
  "It will have one solution, and is picked by really running plain backtracking on it.";

/** @param {import("./picker.jsx").Props} props */
export function Generator({ current }) {
  const [size, setSize] = useState("9");
  const [effort, setEffort] = useState("little");
  const [tried, setTried] = useState(0);
  // What is said of a board holds only while that board is on show.
  const [note, setNote] = useState({ board: current.board, text: ABOUT });
  const job = useJob([]);

  /** @param {AbortSignal} signal */
  async function generate(signal) {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const request = { size: Number(size), effort: /** @type {Effort} */ (effort), seed };
    const { puzzle, cost } = await generateByEffort(request, signal, setTried);
    signal.throwIfAborted();
    const text = `${counted(countGivens(puzzle), "given")}. Plain backtracking takes ${counted(cost.steps, "step")}, with ${counted(cost.stats.backtracks, "backtrack")}.`;
    setNote({ board: packPuzzle(puzzle), text });
    bring(puzzle, { name: `Generated ${size}×${size}`, origin: "generated" });
  }

  function cancel() {
    setNote({ board: current.board, text: "Cancelled. Your puzzle is as it was." });
    job.cancel();
  }

  const status = job.running
    ? "Searching…"
    : isSameBoard(note.board, current.board)
      ? note.text
      : ABOUT;
  return (
    <>
      <div class="row">
        {menu("Size", SIZES, size, setSize)}
        {menu("Backtracking", EFFORTS, effort, setEffort)}
      </div>
      <div class="row">
        {jobButtons("Make a puzzle", job, { start: () => job.start(generate), cancel })}
      </div>
      <p class="hint">
        <span role="status">{job.error ? messageOf(job.error) : status}</span>{" "}
        {job.running && `${counted(tried, "puzzle")} tried`}
      </p>
    </>
  );
}
