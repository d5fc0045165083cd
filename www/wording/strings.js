/**
 * Every word that the element shows. An author can replace any of it through `strings`.
 *
 * `{name}` is a value, `{name|cell|cells}` picks a word by a count, and `[tone|text]` gives text
 * the colour of what it names: try, clash, lock, backtrack or solved.
 */
export const STRINGS = {
  locale: "en",
  widget: "Sudoku solver, step by step",

  play: "Play",
  pause: "Pause",
  next: "Next",
  previous: "Previous",
  reset: "Reset",
  cancel: "Cancel",
  speed: "Speed",
  "speed.value": "{speed}/s",
  "speed.max": "max",
  "speed.spoken": "{speed} steps a second",
  counter: "{at} / {of}",
  "counter.unknown": "…",

  timeline: "Position in the run",
  "timeline.backwards": "Run backwards",
  "timeline.end": "Jump to the end",
  "timeline.goTo": "Go to step",
  "timeline.badStep": "Type a whole number, such as 1000.",
  "timeline.zoomIn": "Zoom in",
  "timeline.zoomOut": "Zoom out",
  "timeline.window": "Steps {from} to {to}",
  "timeline.step": "Step {position} of {last}",
  "timeline.depth": "Height shows depth",
  "timeline.busy": "Searching: {scanned} steps so far",
  "timeline.scanning": "Looking ahead: {scanned} steps",
  "timeline.paused": "Not finished after {scanned} steps",
  "timeline.estimate": "{progress}. Rough estimate of the whole tree: {estimate}",
  "timeline.stopScan": "Stop looking",
  "timeline.resumeScan": "Keep looking",

  board: "Board",
  "board.empty": "empty",
  "board.given": "{digit}, given",
  "board.locked": "{digit}, locked",
  "board.try": "{digit}, on trial",
  "board.clash": "{digit}, clashes",
  "board.marked": "{text}, breakpoint",
  cell: "({row},{col})",
  row: "row {row}",
  column: "column {col}",
  box: "the box",
  place: "[clash|{unit}] at {cell}",

  code: "Code",
  "code.language": "Language",
  "code.copy": "Copy",
  "code.copyHint": "Copy a whole program, with this puzzle",
  "code.copied": "Copied",
  "code.copyFailed": "Not allowed here",
  "code.breakpoint": "Break on line {line}",

  backtracking: "Backtracking",
  candidates: "Candidates",
  mrv: "Fewest first",
  propagation: "Propagation",

  start: "{count} empty {count|cell|cells} to fill. The search starts with one call to solve.",
  "select.backtracking":
    "The first empty cell is [try|{cell}]. Every digit will be tried there, in order.",
  "select.candidates": "The first empty cell is [try|{cell}]. Every digit starts as a candidate.",
  "select.fewest": "[try|{cell}] has the fewest legal digits of any empty cell: {digits}.",
  "select.guess":
    "No digit is forced, so the search must guess. [try|{cell}] has the fewest legal digits: {digits}.",
  "select.none": "[try|{cell}] has no legal digit at all, so it is taken first.",
  filter: "Checking {unit} strikes out [clash|{removed}]. Left for {cell}: [try|{left}].",
  "filter.nothing": "Checking {unit} strikes out nothing new. Left for {cell}: [try|{left}].",
  none: "none",
  try: "[try|Try {digit}] at {cell}. The board has not changed yet.",
  clash: "[clash|{digit} clashes] at {cell}: it is already in {places}.",
  "lock.bug": "{digit} fits, so it is [lock|locked] at {cell}.",
  lock: "{digit} fits, so it is [lock|locked] at {cell}. It stays until it leads to a dead end.",
  "lock.naked-single":
    "{digit} is forced and [lock|locked] at {cell}: no other digit fits that cell.",
  "lock.hidden-single":
    "{digit} is forced and [lock|locked] at {cell}: it fits nowhere else in {unit}.",
  deadend:
    "[clash|Dead end]: {cell} has no digit left. The search returns to [backtrack|{caller}].",
  "deadend.root":
    "[clash|Dead end]: {cell} has no digit left, and there is no earlier guess to change.",
  "deadend.no-retry":
    "[clash|Dead end]: {cell} has no digit left, and this code never changes a guess.",
  backtrack: "[backtrack|Backtrack]: {digit} is erased from {cell}. {then}",
  "backtrack.byValue":
    "[backtrack|Backtrack] to {cell}. The call had its own copy of the board, so its digits vanish with no undo line. {then}",
  "backtrack.forced":
    "[backtrack|Backtrack]: {digit} is erased from {cell}. It was forced, so there is no other digit to try.",
  "backtrack.next": "Next up: [try|{digit}].",
  "backtrack.spent": "That was its last digit.",
  solved: "[solved|Solved]: no empty cell is left. Every call now returns true.",
  "solved.all": "[solved|Solution {count}]. The search goes on, to look for more.",
  "solved.no-stop": "[solved|The board is solved], but the caller ignores the result.",
  "solved.illegal":
    "The board is full, but it is [clash|not a solution]: the marked digits repeat.",
  exhausted:
    "The whole tree has been searched. It has [solved|{count} {count|solution|solutions}].",
  "exhausted.none": "Every possibility has been tried. This puzzle has [clash|no solution].",
  "exhausted.bug": "The buggy code gives up, and reports that it found nothing.",

  stack: "Call stack",
  "stack.empty": "No call has a cell.",
  "stack.left": "left: {digits}",
  "stack.forced": "forced",
  "stack.goTo": "Go to where this call began",

  tree: "Search tree",
  "tree.legend": "▲ searched, and its steps",
  "tree.empty": "The tree grows as the search goes.",
  "tree.failed": "{digit} at {cell} failed after {count} steps",
  "tree.fruitful": "{digit} at {cell} led to a solution, in {count} steps",
  "tree.current": "{digit} at {cell}, on the current path",
  "tree.open": "The call at {cell}",
  "tree.hidden": "{count} more {count|call|calls}",
  "tree.fold": "Show fewer",

  stats: "Counters",
  "stats.tries": "Tries",
  "stats.clashes": "Clashes",
  "stats.locks": "Locks",
  "stats.backtracks": "Backtracks",
  "stats.bound": "Worst case: {size}{power} = {bound} ways to fill the empty cells.",
  "stats.below": "That is {ratio} times the tries so far.",
  "stats.scale": "Tries against the worst case, on a log scale",

  heat: "Writes to each cell",
  "heat.legend":
    "The stronger the colour on the board, the more often the cell was written. The scale is logarithmic.",

  debug: "Debugger",
  "debug.over": "Step over",
  "debug.out": "Step out",
  "debug.previousBacktrack": "Earlier backtrack",
  "debug.nextBacktrack": "Later backtrack",
  "debug.hint": "Pick a line number or a cell to make play stop there.",
  "debug.count": "Play stops at {count} {count|breakpoint|breakpoints}.",
  "debug.clear": "Clear breakpoints",
  "debug.stranded": "There is none that way.",

  why: "Why did it fail?",
  "why.hint": "At a dead end, this lists what blocks each digit.",
  "why.blocked": "is in {places}",
  "why.failed": "fits, but failed after {count} steps",
  "why.fruitful": "fits, and has been searched",
  "why.ruledOut": "was ruled out earlier",
  "why.toDeadEnd": "Go to a dead end",
  "why.find": "Find the wrong guess",
  "why.guess":
    "[clash|{digit} at {cell}] is the earliest guess that no solution agrees with. It costs the search {cost} steps to find that out.",
  "why.longGuess":
    "[clash|{digit} at {cell}] is the earliest guess that no solution agrees with. After {cost} steps the search has still not found that out.",
  "why.neverUndone":
    "[clash|{digit} at {cell}] is the earliest guess that no solution agrees with. This run never takes it back.",
  "why.givens": "No guess is at fault: this puzzle has no solution.",
  "why.bug": "No guess on the stack is wrong. If the search is stuck here, the bug is to blame.",
  "why.nothing": "No guess is wrong here: a solution agrees with every one on the stack.",

  bug: "Bug: {name}",
  "bug.no-undo": "The board is shared between calls, and a failed digit is never erased.",
  "bug.no-stop": "The result of the recursive call is ignored.",
  "bug.no-retry": "The first digit that fits is final.",
  "bug.no-box": "The check forgets the box.",
  "bug.difference": "Go to the first difference: step {step}",
  "bug.same": "No step was found that differs from the correct run.",
  "bug.pending": "Running it to the end…",
  "bug.illegal": "Outcome: it fills the board with a grid that [clash|breaks the rules].",
  "bug.lucky": "Outcome: it happens to reach a true solution on this puzzle.",
  "bug.unsolved": "Outcome: it solves the puzzle, [clash|unsolves it again], and reports failure.",
  "bug.missed": "Outcome: it reports failure, [clash|though the puzzle has a solution].",
  "bug.rightlyNone": "Outcome: it reports failure, and this puzzle really has no solution.",
  "bug.unknown": "Outcome: unknown. The run is too long to finish here.",

  "race.start": "Each strategy takes one step on every tick of the same clock.",
  "race.running": "Still running: {names}.",
  "race.over": "Fewest steps: [solved|{fastest}]. Fewest checks: [solved|{cheapest}].",
  "race.unsolved": "No run found a solution.",
  "race.step": "step {count}",
  "race.solved": "solved at step {count}",
  "race.ended": "ended at step {count}",
  "race.illegal": "illegal grid at step {count}",
  "race.chart": "Work so far, on a log scale",
  "race.tries": "tries",
  "race.checks": "checks",
  "race.note":
    "A try is a guess at a digit. A check asks whether one digit fits one cell. A strategy that guesses less makes more checks for each guess.",

  "predict.start":
    "Be the solver. The run stops {count} {count|time|times} to ask what happens next. Press Next to begin.",
  "predict.outcome": "The search [try|tries {digit}] at {cell}. Clash or lock?",
  "predict.blocker": "[try|{digit}] is about to clash at {cell}. Pick a cell that blocks it.",
  "predict.next": "{digit} is [lock|locked] at {cell}. Pick the cell that the search takes next.",
  "predict.return":
    "[clash|Dead end] at {cell}. Pick the cell of the guess that the search returns to.",
  "predict.digit": "Which digit does it try next at {cell}?",
  "predict.pickHint": "Click a cell, or use the arrow keys and Enter.",
  "predict.clash": "Clash",
  "predict.lock": "Lock",
  "predict.noDigit": "None left",
  "predict.right": "[solved|Right.] {why}",
  "predict.wrong": "[clash|Not quite.] {why}",
  "predict.notBlocker": "{cell} doesn't block it. {why}",
  "predict.notNext": "It isn't {cell}. {why}",
  "predict.returned":
    "The latest guess was at [backtrack|{cell}], and [try|{digit}] is the next digit to try there.",
  "predict.returnedSpent":
    "The latest guess was at [backtrack|{cell}], which has no digit left to try.",
  "predict.tally": "Score: {score} of {count}",
  "predict.end": "You got [solved|{score} of {count}] right. Reset to go again.",

  "error.engine": "{message}",
  "error.choice": "Unknown {name} {value}. Use one of: {choices}.",
  "error.step": "step must be a whole number from 0, not {value}.",
  "error.range": 'range must be a first and a last step, such as "10-40", not {value}.',
  "error.rangePastEnd": "range starts at step {first}, but this run ends at step {length}.",
  "error.speed": 'speed must be a positive number of steps a second, or "max", not {value}.',
  "error.race": "A race needs two to four different strategies, not {value}.",
  "error.version":
    "This was made for version {value} of the order of events. Use a newer sudoku-stepper.js.",
  "frame.syntax":
    'Frame {number} has at={at}. Use a step number, "end", or an event such as "lock" or "lock 3,2".',
  "frame.race": 'Frame {number} has at={at}. In a race, use a step number or "end".',
  "frame.unmatched": "Frame {number}, at={at}, matches no step of this run.",
  "frame.tooFar": "Frame {number}, at={at}, matches nothing as far as the run was searched.",

  "lesson.walkthrough.1":
    "Each row, column and 2×2 box must hold 1, 2, 3 and 4 once. Two cells are empty: (3,2) and (3,3).",
  "lesson.walkthrough.2":
    "The search starts at (3,2), and [clash|1 clashes]: [clash|column 2] already has a 1. So do its row and its box.",
  "lesson.walkthrough.3":
    "[clash|2 clashes] too: [clash|row 3] already has a 2. So do its column and its box.",
  "lesson.walkthrough.4":
    "[clash|3 clashes]: its row and box have no 3, but [clash|column 2] does. One clash is enough.",
  "lesson.walkthrough.5":
    "4 fits: its row, column and box have no 4. It is [lock|locked] at (3,2), and solve calls itself.",
  "lesson.walkthrough.6":
    "At (3,3), 1 and 2 clash. The one digit left, 3, fits and is [lock|locked].",
  "lesson.walkthrough.7":
    "[solved|Solved.] Had every digit been blocked in some cell, the search would [backtrack|backtrack]: erase its last digit and try the next.",

  "lesson.backtrack.1":
    "Five cells are empty. This time, a digit that fits will turn out to be wrong.",
  "lesson.backtrack.2":
    "After a 1 at (0,1), a 1 fits at (2,0) and is [lock|locked]. It breaks no rule, but it is only a guess.",
  "lesson.backtrack.3": "One call deeper, 2 is [lock|locked] at (2,2). All seems well.",
  "lesson.backtrack.4":
    "[clash|Dead end]: every digit clashes at (2,3). An earlier guess must be wrong.",
  "lesson.backtrack.5": "[backtrack|Backtrack]: the latest guess, the 2 at (2,2), is erased.",
  "lesson.backtrack.6":
    "3 and 4 clash there, so (2,2) is a [clash|dead end] too. The mistake is further back.",
  "lesson.backtrack.7":
    "[backtrack|Backtrack] again: the 1 at (2,0) is erased. That was the wrong guess.",
  "lesson.backtrack.8":
    "2 and 3 clash, and 4 is [lock|locked] in its place. The search moves forward again.",
  "lesson.backtrack.9":
    "[solved|Solved] in 46 steps. The search never knew which guess was wrong: it just undid the latest.",

  "lesson.billion.1":
    "Only 17 givens, and a top row whose answer is 9 8 7 6 5 4 3 2 1: the last order this search tries.",
  "lesson.billion.2":
    "Step 1,000: a quarter of an hour, at one step a second. The corner holds 2, and that is already wrong.",
  "lesson.billion.3": "Step 1,000,000: eleven days without sleep. The corner still holds 2.",
  "lesson.billion.4":
    "After 234 million steps, or seven years, the search [backtrack|takes that 2 back]. Now it tries 3.",
  "lesson.billion.5": "Step 1,000,000,000: nearly 32 years. The corner is up to 7.",
  "lesson.billion.6": "Forty years in, the right digit is [lock|locked] in the first cell.",
  "lesson.billion.7":
    "[solved|Solved] in 1,452,681,015 steps: 46 years. Drag the timeline to visit any one of them.",

  "lesson.candidates.1":
    "Why try a digit that is bound to clash? This strategy rules digits out first.",
  "lesson.candidates.2": "(2,0) starts with all four digits as [try|candidates].",
  "lesson.candidates.3":
    "Its column [clash|strikes out] 2 and 3. Its row and box are checked next.",
  "lesson.candidates.4":
    "1 and 4 are left, and 1 is [lock|locked]. No try can clash, but a guess can still be wrong.",
  "lesson.candidates.5": "[clash|Dead end]: every candidate of (2,3) has been struck out.",
  "lesson.candidates.6":
    "[solved|Solved], with the same wrong turn as before, and 7 tries in place of 17.",

  "lesson.mrv.1":
    "Nothing says that cells must be filled in reading order. This strategy takes the one with the fewest legal digits.",
  "lesson.mrv.2":
    "It passes over (2,0), which has two legal digits, for [try|(2,2)], which has one.",
  "lesson.mrv.3":
    "By the time it reaches [try|(2,0)], only 4 is left. The wrong guess is never made.",
  "lesson.mrv.4":
    "[solved|Solved] with no backtrack. The price: it looked at every empty cell before each choice.",

  "lesson.propagation.1":
    "The pencil marks show what fits each cell. Before it guesses, this strategy places every digit that is forced.",
  "lesson.propagation.2": "Nothing is forced yet, so it guesses: 3 is [lock|locked] at (7,6).",
  "lesson.propagation.3":
    "After a second guess, 5 fits only one cell of row 5. This is a hidden single, and it is [lock|locked] with no try.",
  "lesson.propagation.4":
    "Only 7 fits at (8,8). This is a naked single, and it is [lock|locked] too.",
  "lesson.propagation.5": "[clash|Dead end]: the forced digits have left (1,6) with nothing.",
  "lesson.propagation.6":
    "The forced digits are [backtrack|erased] with the guess that forced them.",
  "lesson.propagation.7": "[solved|Solved] in 4,155 steps. Plain backtracking takes 1,040,111.",

  "lesson.race.1":
    "Four strategies, one puzzle, one clock. Which finishes first, and which works least?",
  "lesson.race.2":
    "Propagation is [solved|done] at step 52. Every digit was forced, so it never guessed.",
  "lesson.race.3":
    "Fewest first is [solved|done] at step 154. The other two are still in the top rows.",
  "lesson.race.4": "Candidates is [solved|done] at step 33,563. Compare its tries with its checks.",
  "lesson.race.5":
    "Backtracking takes 87,827 steps. Yet it makes only three times the winners' checks: clever steps cost more.",

  "lesson.why.1":
    "A dead end shows where the search got stuck, which is seldom where it went wrong.",
  "lesson.why.2":
    "Every digit is blocked at (2,3), as the list shows. Which guess is to blame? Press “Find the wrong guess”.",
  "lesson.why.3": "The culprit: the [clash|1 at (2,0)]. It broke no rule, yet no solution has it.",
  "lesson.why.4":
    "The search had to [backtrack|backtrack] twice, and spend 22 steps, to find that out.",

  "lesson.no-undo.1":
    "The marked line is the bug: a failed digit is never erased. What will that do?",
  "lesson.no-undo.2":
    "[clash|Dead end]. The last guess should now be erased, but it stays, and passes for a given.",
  "lesson.no-undo.3":
    "Stale digits block the right ones, and the search [clash|gives up] on a puzzle that has a solution.",
  "lesson.no-stop.1": "The marked line is the bug: it ignores what the recursive call returns.",
  "lesson.no-stop.2":
    "[solved|The board is solved], and this call returns true. But nobody is listening.",
  "lesson.no-stop.3": "The caller [backtrack|erases] a right digit, as if it had failed.",
  "lesson.no-stop.4":
    "The board is back as it began. The code solved the puzzle, and then [clash|unsolved it].",
  "lesson.no-retry.1": "The marked line is the bug: the first digit that fits is final.",
  "lesson.no-retry.2": "[clash|Dead end]. A correct search would now change an earlier guess.",
  "lesson.no-retry.3": "This one [clash|gives up] at once. A digit that fits is not always right.",
  "lesson.no-box.1":
    "The marked line is the bug: the check looks at the row and the column, but not the box.",
  "lesson.no-box.2":
    "The code reports success, but this is [clash|not a solution]: the marked digits repeat in a box.",
};
