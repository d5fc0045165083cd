/** @type {import("../../lessons/lesson.js").Lessons} */
export const LESSONS = {
  code: { attributes: { mode: "code" }, frames: [] },
  mend: { attributes: { mode: "code" }, frames: [] },
};

/** The line that makes a log, to be added after each write and each erasure. */
export const LOG_LINES = {
  python: "print(row, col, board[row][col])",
  javascript: "console.log(row, col, board[row][col]);",
  typescript: "console.log(row, col, board[row][col]);",
  c: 'printf("%d %d %d\\n", row, col, board[row][col]);',
  cpp: `std::cout << row << ' ' << col << ' ' << board[row][col] << '\\n';`,
  java: 'System.out.println(row + " " + col + " " + board[row][col]);',
  rust: 'println!("{row} {col} {}", board[row][col]);',
};
