// "Your own puzzle": where it comes from, the editor, what is known about it, and its run.
import { startCopyOut } from "./copy-out.js";
import { startCost } from "./cost.js";
import { startEditor } from "./editor.js";
import { startRun } from "./run.js";
import { startSource } from "./source.js";
import { startVerdict } from "./verdict.js";

export function startWorkbench() {
  startSource();
  // First, since the three after it show what it finds.
  startVerdict();
  startEditor();
  startCost();
  startCopyOut();
  startRun();
}
