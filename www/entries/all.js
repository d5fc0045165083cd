import { ALL_LANGUAGES } from "../../build/listings.js";
import * as engine from "../engine/for-element.js";
import { parseOne } from "../engine/puzzles.js";
import { bugLab } from "../features/bugs/index.js";
import { colours } from "../features/colours/index.js";
import { copy } from "../features/copy/index.js";
import { debug } from "../features/debug/index.js";
import { byHand } from "../features/hand/index.jsx";
import { heat } from "../features/heat/index.js";
import { highlight } from "../features/highlight/index.js";
import { everyLine, waitingCalls } from "../features/lines/index.jsx";
import { markdown } from "../features/markdown/index.js";
import { predict } from "../features/predict/index.js";
import { queue } from "../features/queue/index.jsx";
import { race } from "../features/race/index.js";
import { SCREEN } from "../features/screen/index.jsx";
import { stack } from "../features/stack/index.js";
import { storageNotice } from "../features/storage/index.jsx";
import { stats } from "../features/stats/index.js";
import { tabs } from "../features/tabs/index.jsx";
import { tools } from "../features/tools/index.js";
import { trail } from "../features/trail/index.js";
import { flame, flameSwitch, tree } from "../features/tree/index.js";
import { why } from "../features/why/index.js";
import { COST_LESSONS } from "../lessons/cost.js";
import { STRATEGIES } from "../strategies/index.js";
import { SearchTrack } from "../tracks/search.js";
import { REWORDABLE } from "../wording/rewordable.js";
import { PLAIN_FIGURE } from "./plain.js";

/** @type {import("../model/registry.js").Build} */
export const ALL = {
  rank: 1,
  engine,
  parse: parseOne,
  addOn: { file: "sudoku-stepper-code.js", topics: ["own"], names: ["code", "mend"] },
  features: [
    ...PLAIN_FIGURE,
    {
      name: "library",
      words: REWORDABLE,
      strategies: STRATEGIES,
      languages: ALL_LANGUAGES,
      lessons: COST_LESSONS,
    },
    { name: "search", mode: { name: "step", title: "Watch", Track: SearchTrack } },
    tools,
    trail,
    flame,
    flameSwitch,
    everyLine,
    waitingCalls,
    copy,
    colours,
    highlight,
    markdown,
    stack,
    tree,
    stats,
    heat,
    debug,
    why,
    queue,
    bugLab,
    race,
    predict,
    byHand,
    storageNotice,
    tabs,
    ...SCREEN,
  ],
};
