export const WORDS = {
  tree: "Search tree",
  "tree.key":
    "A cut twig is a clash, a faded branch was given up, and the bold path is on the board.",
  "tree.empty": "The tree grows as the search goes.",
  "tree.tooLarge": "There are too many tries here to draw each one.",
  "tree.asText": "As text",
  "tree.asPicture": "As a picture",
  "tree.save": "Save SVG",
  "tree.tried": "{digit} at {cell} is on trial",
  "tree.cut": "{digit} at {cell} clashed",
  "tree.barren": "{cell} had no digit to try",
  "tree.failed": "{digit} at {cell} failed after {count} steps",
  "tree.undone": "{digit} at {cell} was taken back",
  "tree.solution": "{digit} at {cell} led to a solution",
  "tree.current": "{digit} at {cell}, on the current path",

  flame: "Flame chart",
  "flame.open": "Open the flame chart",
  "flame.close": "Close the flame chart",
  "flame.key":
    "Each bar is a guess: green if a solution agrees with it, red if none does. Zoom by wheel, pinch, or + and −.",
  "flame.hint": "Flame chart. Plus and minus zoom, Shift and an arrow move it, and 0 shows it all.",
  "flame.label": "{digit} at {cell}",
  "flame.cost": "{count} {count|step|steps}",
  "flame.leastCost": "at least {count} {count|step|steps}",
  "flame.right":
    "{digit} at {cell} stands for {cost}, from step {position}. A solution agrees with it.",
  "flame.wrong":
    "{digit} at {cell} stands for {cost}, from step {position}. No solution agrees with it.",
  "flame.unknown": "{digit} at {cell} stands for {cost}, from step {position}.",
};
