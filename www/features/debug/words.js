export const WORDS = {
  "board.marked": "{text}, breakpoint",
  "code.breakpoint": "Break on line {line}",
  debug: "Debugger",
  "debug.over": "Step over",
  "debug.out": "Step out",
  "debug.previousBacktrack": "Earlier backtrack",
  "debug.nextBacktrack": "Later backtrack",
  "debug.hint": "Pick a line number or a cell to make play stop there.",
  "debug.count": "Play stops at {count} {count|breakpoint|breakpoints}.",
  "debug.clear": "Clear breakpoints",
  "debug.stranded": "There is none that way.",
};
