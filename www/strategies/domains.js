// Forward checking and arc consistency, which differ only in how far a strike spreads.
import { digitsIn, pencilled } from "./pencil.js";

/**
 * @import { Solver } from "../engine.js"
 * @import { Layer } from "../canvas/board-painter.js"
 * @import { Strategy } from "./strategy.js"
 */

const WORDS = {
  "forward-checking": "Forward checking",
  "start.domains":
    "{count} empty {count|cell|cells}: each is a variable, and its pencil marks are its domain.",
  "select.first": "The first variable with no digit is [try|{cell}]. Its domain is {digits}.",
  "select.smallest": "[try|{cell}] has the smallest domain (MRV): {digits}.",
  "lock.domains": "{digit} is [lock|locked] at {cell}. The domains of its peers are revised next.",
  strike:
    "{by} holds {digit}, so {digit} is [clash|struck] from the domain of {cell}. Left: {left}.",
  "strike.only":
    "{by} can only be {digit}, so {digit} is [clash|struck] from the domain of {cell}. Left: {left}.",
  wipeout:
    "[clash|Wipe-out]: the domain of {cell} is empty, so the guess at [backtrack|{guess}] fails at once.",
  "wipeout.root":
    "The domain of {cell} is empty before any guess, so this puzzle has [clash|no solution].",
  "backtrack.restored": "{usual} The {count|digit|digits} that it struck {count|is|are} restored.",
  "error.bugStrategy": "The bug lab doesn't cover the strategy {value}.",
  "board.domain": "{text}, domain {digits}",
};

/** @type {Omit<Strategy, "name" | "words">} */
const SHARED = {
  opening: "start.domains",
  keepsDomains: true,
  captions: {
    select: ({ candidates }, { say, words, track }) =>
      say(track.subject.pick === "fewest" ? "select.smallest" : "select.first", {
        digits: words.digits(candidates),
      }),
    lock: (_, { say }) => say("lock.domains"),
    strike: ({ by, candidates }, { say, words, track: { run } }) =>
      say(run.board[by.row * run.size + by.col] ? "strike" : "strike.only", {
        by: words.cell(by),
        left: words.digits(candidates),
      }),
    wipeout({ depth }, { say, words, track }) {
      const guess = track.run.latestGuess(depth);
      return guess ? say("wipeout", { guess: words.cell(guess) }) : say("wipeout.root");
    },
    backtrack(_, { say, track, usual }) {
      const count = [.../** @type {Solver} */ (track.run).struck].flatMap(digitsIn).length;
      return count ? say("backtrack.restored", { usual, count }) : usual;
    },
    exhausted(_, { say, words, track }) {
      const { position, pencilMarks, board, size } = /** @type {Solver} */ (track.run);
      if (position > 1) return;
      const index = pencilMarks.findIndex((bits, at) => !bits && !board[at]);
      const cell = words.cell({ row: Math.floor(index / size), col: index % size });
      return say("wipeout.root", { cell });
    },
  },
  layers({ pencilMarks, struck, event, board, size }) {
    const isRestored = event?.kind === "backtrack";
    /** @type {Layer} */
    const arc = {
      over(pen, _, eased) {
        if (event?.kind !== "strike") return;
        pen.frame(event, "clash", { dash: [2.2, 1.6] });
        pen.mark(event, event.digit, "clash", eased);
        if (!board[event.by.row * size + event.by.col]) pen.mark(event.by, event.digit, "clash");
        pen.join(event, event.by, eased);
      },
      describe({ row, col }, text, words) {
        const digits = words.digits(digitsIn(pencilMarks[row * size + col]));
        return board[row * size + col] ? text : words.say("board.domain", { text, digits });
      },
    };
    const steady = pencilMarks.map((bits, at) => bits & ~struck[at]);
    return [
      pencilled(steady, "muted"),
      pencilled(struck, isRestored ? "backtrack" : "muted", !isRestored),
      arc,
    ];
  },
};

/** @type {Strategy} */
export const forwardChecking = { ...SHARED, name: "forward-checking", words: WORDS };

/** @type {Strategy} */
export const arcConsistency = {
  ...SHARED,
  name: "arc-consistency",
  words: { "arc-consistency": "Arc consistency" },
};
