/**
 * The words of the plain figure. Each strategy, lesson and feature adds its own to the table,
 * and an author can replace any of them through `strings`.
 *
 * `{name}` is a value, `{name|cell|cells}` picks a word by a count (see docs/reference.md), and `[tone|text]` gives text
 * the colour of what it names: try, clash, lock, backtrack or solved. `{cell 3,2}`, `{row 3}` and
 * `{column 2}` name a place, counted from 0, in whichever way the widget counts.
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
  "speed.auto": "auto",
  more: "More controls",
  "speed.spoken": "{speed} steps a second",
  counter: "{at} / {of}",
  "counter.unknown": "…",
  "print.unfinished":
    "This figure was printed before it reached its step. It shows step {position}.",

  timeline: "Position in the run",
  "timeline.window": "Steps {from} to {to}",

  board: "Board",
  "board.empty": "empty",
  "board.given": "{digit}, given",
  "board.locked": "{digit}, locked",
  "board.try": "{digit}, on trial",
  "board.clash": "{digit}, clashes",
  cell: "({row},{col})",
  row: "row {row}",
  column: "column {col}",
  box: "the box",
  place: "[clash|{unit}] at {cell}",

  code: "Code",
  "code.language": "Language",

  start: "{count} empty {count|cell|cells} to fill. The search starts with one call.",
  none: "none",
  try: "[try|Try {digit}] at {cell}. The board has not changed yet.",
  lock: "{digit} fits, so it is [lock|locked] at {cell}. It stays until it leads to a dead end.",
  deadend:
    "[clash|Dead end]: {cell} has no digit left. The search returns to [backtrack|{caller}].",
  "deadend.root":
    "[clash|Dead end]: {cell} has no digit left, and there is no earlier guess to change.",
  backtrack: "[backtrack|Backtrack]: {digit} is erased from {cell}. {then}",
  "backtrack.byValue":
    "[backtrack|Backtrack] to {cell}. The call had its own copy of the board, so its digits vanish with no undo line. {then}",
  "backtrack.next": "Next up: [try|{digit}].",
  "backtrack.spent": "That was its last digit.",
  solved: "[solved|Solved]: no empty cell is left. Every call now returns true.",
  "solved.all": "[solved|Solution {count}]. The search goes on, to look for more.",
  exhausted:
    "The whole tree has been searched. It has [solved|{count} {count|solution|solutions}].",
  "exhausted.none": "Every possibility has been tried. This puzzle has [clash|no solution].",

  "error.engine": "{message}",
  "cause.conflict": "The givens clash: {cells} both hold {digit} in {unit}{more}.",
  "cause.more": " (the first of {count} clashes)",
  "cause.otherBox": 'If its boxes are {rows} rows by {cols} columns, add box="{rows}x{cols}".',
  "cause.box":
    'A box of {text} doesn\'t fit a {expected}×{expected} board. Use rows by columns, such as "{usual}".',
  "error.choice": "Unknown {name} {value}. Use one of: {choices}.",
  "error.step":
    'step must be a whole number from 0, "end", or an event such as "lock 3,2", not {value}.',
  "error.stepUnmatched": "No step of this run was found to match {value}.",
  "error.range": 'range must be a first and a last step, such as "10-40", not {value}.',
  "error.rangePastEnd": "range starts at step {first}, but this run ends at step {length}.",
  "error.speed": 'speed must be a positive number of steps a second, "auto" or "max", not {value}.',
  "error.bugFind": "A bug needs find=first, not {value}.",
  "error.lacks": "There is no {name} {value} in this build. Check the spelling, or load {file}.",
  "error.lacksForm":
    "{message} This build reads a line, rows or a nested list. For other forms, load {file}.",
  "error.version":
    "This was made for version {value} of the order of events. Use a newer sudoku-stepper.js.",
  "error.lacksOption": "There is no {name} in this build. Load {file}.",
  "listing.missing": "listing names {id}, and no element has that id.",
  "listing.none": "lines and names need your own code: a <pre> inside the tag, or listing.",
  "listing.noLine": "lines has {entry}, but the listing's lines are 1 to {count}.",
  "listing.noName": "names has {entry}. Write name:yours, for any of: {choices}.",
  "listing.markup": "The browser took <{tag}> in the listing for a tag. Write each < as &lt;.",
  "listing.long": "A listing is cut after {lines} lines or {chars} characters.",
  "frame.stray": "A frame has ended up outside its tag. Remove the blank lines inside the tag.",
  "frame.syntax":
    'Frame {number} has at={at}. Use a step number, "end", or an event such as "lock" or "lock 3,2".',
  "frame.race": 'Frame {number} has at={at}. In a race, use a step number or "end".',
  "frame.unmatched": "Frame {number}, at={at}, matches no step of this run.",
  "frame.tooFar": "Frame {number}, at={at}, matches nothing as far as the run was searched.",
};
