/** For each bug, a 4×4 with one solution on which it soon goes wrong. */
export const BUG_PUZZLES = {
  // Digits left from a failed guess block the right ones, so it finds no solution.
  "no-undo": "4.2..2..3.1...3.",
  // It fills the last cell, then erases its way back to the start.
  "no-stop": "12343412432121..",
  // The first digit that fits is wrong, and it gives up at the dead end that follows.
  "no-retry": "1243432.3..22..4",
  // It fills the board, with a digit twice in a box.
  "no-box": ".4323..4...32341",
};
