// Solvers for a reader to copy. They differ only in which empty cell they take.

/** @param {string} choice */
const solver = (choice) => `def solve(board):
    rows, cols, boxes = ([set() for _ in range(9)] for _ in range(3))
    empty = []

    def sets_of(row, col):
        return rows[row], cols[col], boxes[row // 3 * 3 + col // 3]

    def digits_left(cell):
        return set(range(1, 10)).difference(*sets_of(*cell))

    def fill():
        if not empty:
            return True
        row, col = cell = ${choice}
        at = empty.index(cell)
        empty.pop(at)
        for digit in sorted(digits_left(cell)):
            board[row][col] = digit
            for used in sets_of(row, col):
                used.add(digit)
            if fill():
                return True
            for used in sets_of(row, col):
                used.remove(digit)
            board[row][col] = 0
        empty.insert(at, cell)
        return False

    for row in range(9):
        for col in range(9):
            if board[row][col]:
                for used in sets_of(row, col):
                    used.add(board[row][col])
            else:
                empty.append((row, col))
    return fill()
`;

export const FAST_SOLVERS = {
  sets: solver("empty[0]"),
  fewest: solver("min(empty, key=lambda one: len(digits_left(one)))"),
};
