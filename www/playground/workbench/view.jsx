// "Your puzzle": one place in which it is edited, or run.
import { useMemo } from "preact/hooks";
import { countGivens } from "../formats/puzzle.js";
import { tabOf } from "../place.js";
import { editListingButton } from "../program/shortcuts.jsx";
import { shareButtons } from "../share.jsx";
import { ShelfBar } from "../shelf/view.jsx";
import { counted } from "../ui/numbers.jsx";
import { CopyOut } from "./copy-out.jsx";
import { Cost } from "./cost.jsx";
import { PuzzleCounts } from "./counts.jsx";
import { Editor } from "./editor.jsx";
import { holdPuzzle } from "./open-puzzle.js";
import { boardOf, openPuzzle, removePuzzle, renamePuzzle } from "./puzzles.js";
import { activities, runView } from "./run.jsx";
import { PuzzlePicker } from "./picker.jsx";
import { useProof, verdictView } from "./verdict.jsx";

/** @import { PuzzleDocument } from "../formats/documents.js" */

export function Workbench() {
  const current = holdPuzzle();
  const isEditing = tabOf("own", ["edit", "watch"]) === "edit";
  return (
    <section id="own" class="view">
      <h1>Your puzzle</h1>
      <p class="lede">
        Paste one just as it was written, or type it on the board. Then watch it being solved.
      </p>
      <ShelfBar
        kind="puzzle"
        current={current}
        describe={describe}
        open={openPuzzle}
        rename={renamePuzzle}
        remove={removePuzzle}
      />
      <figure id="own-run">
        <div class="figure-head">{activities(current.settings, isEditing)}</div>
        {isEditing ? <EditPane current={current} /> : runView(current)}
        <div class="figure-foot">
          {!isEditing &&
            editListingButton({ puzzle: boardOf(current), settings: current.settings })}
          {shareButtons("own")}
        </div>
      </figure>
    </section>
  );
}

/** @param {PuzzleDocument} document */
function describe(document) {
  const puzzle = boardOf(document);
  return `${puzzle.size}×${puzzle.size}, ${counted(countGivens(puzzle), "given")}`;
}

/** @param {{ current: PuzzleDocument }} props */
function EditPane({ current }) {
  const puzzle = useMemo(() => boardOf(current), [current.board.puzzle, current.board.box]);
  const proof = useProof(puzzle);
  const isRunnable = proof.verdict.status !== "conflict";
  return (
    <div class="card edit-pane">
      <Editor puzzle={puzzle} clashes={proof.verdict.cells ?? []} />
      <div class="findings">
        <PuzzlePicker current={current} puzzle={puzzle} />
        {verdictView(puzzle, proof)}
        {isRunnable && <Cost puzzle={puzzle} settings={current.settings} />}
        <CopyOut puzzle={puzzle} verdict={proof.verdict} />
      </div>
      {isRunnable && <PuzzleCounts puzzle={puzzle} />}
    </div>
  );
}
