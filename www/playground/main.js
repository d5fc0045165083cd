import { init } from "../engine.js";
import { PUZZLES } from "../lessons/puzzles.js";
import { startFigures } from "./figures.js";
import { unpackPuzzle } from "./formats/puzzle.js";
import { startRouter } from "./router.js";
import { startStorage } from "./storage.js";
import { update } from "./store.js";
import { startStudio } from "./studio/index.js";
import { messageOf } from "./message.js";
import { announce } from "./ui/notice.js";
import { startWorkbench } from "./workbench/index.js";

init().then(
  () => {
    update({ puzzle: unpackPuzzle({ puzzle: PUZZLES.classic }) });
    startStorage();
    startFigures();
    startWorkbench();
    startStudio();
    startRouter();
  },
  (error) => announce(messageOf(error)),
);
