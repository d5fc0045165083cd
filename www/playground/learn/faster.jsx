// "Why does mine exceed the time limit?": the two cures, each with a picture and code to take away.
import { useState } from "preact/hooks";
import { runButton } from "../program/shortcuts.jsx";
import { CopyButton, listing, segments } from "../ui/controls.jsx";
import { StepperView } from "../ui/stepper.jsx";
import { FAST_SOLVERS } from "./fast-solvers.js";
import { UnitSets } from "./pointing.jsx";

const TITLES = { sets: "Keep sets", fewest: "Choose the cell" };
const RACE = { attributes: { lesson: "shortcut", speed: "auto" }, captions: [] };

export function Faster() {
  const [cure, setCure] = useState(/** @type {keyof typeof TITLES} */ ("sets"));
  const code = FAST_SOLVERS[cure];
  return (
    <>
      <div class="figure-head">
        {segments("cure", "The cure", TITLES, cure, (one) =>
          setCure(/** @type {typeof cure} */ (one)),
        )}
      </div>
      {cure === "sets" ? (
        <UnitSets />
      ) : (
        <StepperView figure={RACE} name="faster" on={{ choose() {} }} />
      )}
      <details class="take-away">
        <summary>The code, in Python</summary>
        {listing("The code", code, 40)}
        <div class="row">
          <CopyButton label="Copy code" text={code} />
          {runButton(TITLES[cure], { language: "python", code })}
        </div>
      </details>
    </>
  );
}
