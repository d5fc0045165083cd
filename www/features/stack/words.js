export const WORDS = {
  stack: "Call stack",
  "stack.empty": "No call has a cell.",
  "stack.left": "left: {digits}",
  "stack.forced": "forced",
  "stack.hint": "Choose one for its variables",
  "stack.goTo": "Go to where this call began",
};
