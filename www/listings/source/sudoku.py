#: part
N = 4
BOX_ROWS = 2
BOX_COLS = 2


def row_of(board, row):
    return set(board[row])


def column_of(board, col):
    return {line[col] for line in board}


def box_of(board, row, col):
    top = row - row % BOX_ROWS
    left = col - col % BOX_COLS
    return {board[top + i // BOX_COLS][left + i % BOX_COLS] for i in range(N)}


#: part backtracking mrv propagation show no-box
def fits(board, row, col, digit):
    return (
        digit not in row_of(board, row)
        and digit not in column_of(board, col)
        and digit not in box_of(board, row, col)  #: cut no-box
    )


#: part backtracking candidates
def first_empty(board):
    for row in range(N):
        for col in range(N):
            if board[row][col] == 0:
                return row, col
    return None


#: part mrv propagation
# Every empty cell, with the digits that fit it.
def legal_digits(board):
    options = []
    for row in range(N):
        for col in range(N):
            if board[row][col] == 0:
                candidates = [d for d in range(1, N + 1) if fits(board, row, col, d)]
                options.append((row, col, candidates))
    return options


def fewest(options):
    return min(options, key=lambda option: len(option[2]))


#: part propagation
def box_number(row, col):
    return row // BOX_ROWS * BOX_ROWS + col // BOX_COLS


#: part propagation show no-box
# Units count rows, then columns, then boxes.
def in_unit(unit, row, col):
    return (
        unit == row
        or unit == N + col
        or unit == 2 * N + box_number(row, col)  #: cut no-box
    )


#: part propagation
# A cell with one digit left, or a digit with one place left in a unit.
def find_single(options):
    row, col, candidates = fewest(options)
    if not candidates:
        return None
    if len(candidates) == 1:
        return row, col, candidates[0]
    for unit in range(3 * N):
        for digit in range(1, N + 1):
            places = [
                (row, col, digit)
                for row, col, candidates in options
                if in_unit(unit, row, col) and digit in candidates
            ]
            if len(places) == 1:
                return places[0]
    return None


#: part only bug
def breaks_rules(board):
    return any(
        len(row_of(board, row)) < N
        or len(column_of(board, col)) < N
        or len(box_of(board, row, col)) < N
        for row in range(N)
        for col in range(N)
    )


#: part only all
solutions = 0


#: part
def report(board):
    #~ global solutions  #: only all
    #~ solutions += 1  #: only all
    #~ if breaks_rules(board):  #: only bug
        #~ print("Not a solution: this grid breaks the rules.")  #: only bug
    for line in board:
        print(*line)
    print()


#: part backtracking show
def solve_backtracking(board):  #: call
    cell = first_empty(board)
    if cell is None:
        return True  #: solved not all
        #~ report(board)  #: solved only all
        #~ return False  # look for more  #: only all
    row, col = cell  #: select
    for digit in range(1, N + 1):  #: try
        if fits(board, row, col, digit):  #: clash
            board[row][col] = digit  #: lock
            if solve_backtracking(board):  #: not no-stop no-retry
                return True  #: not no-stop no-retry
            #~ solve(board)  # result ignored  #: only no-stop
            #~ return solve(board)  # no retry  #: only no-retry
            board[row][col] = 0  #: backtrack cut no-undo no-retry
    return False  #: deadend exhausted


#: part candidates show
def solve_candidates(board):  #: call
    cell = first_empty(board)
    if cell is None:
        return True  #: solved not all
        #~ report(board)  #: solved only all
        #~ return False  # look for more  #: only all
    row, col = cell
    candidates = set(range(1, N + 1))  #: select
    candidates -= column_of(board, col)  #: filter-column
    candidates -= row_of(board, row)  #: filter-row
    candidates -= box_of(board, row, col)  #: filter-box cut no-box
    for digit in sorted(candidates):  #: try
        board[row][col] = digit  #: lock
        if solve_candidates(board):  #: not no-stop no-retry
            return True  #: not no-stop no-retry
        #~ solve(board)  # result ignored  #: only no-stop
        #~ return solve(board)  # no retry  #: only no-retry
        board[row][col] = 0  #: backtrack cut no-undo no-retry
    return False  #: deadend exhausted


#: part mrv show
def solve_mrv(board):  #: call
    options = legal_digits(board)
    if not options:
        return True  #: solved not all
        #~ report(board)  #: solved only all
        #~ return False  # look for more  #: only all
    row, col, candidates = fewest(options)  #: select
    for digit in candidates:  #: try
        board[row][col] = digit  #: lock
        if solve_mrv(board):  #: not no-stop no-retry
            return True  #: not no-stop no-retry
        #~ solve(board)  # result ignored  #: only no-stop
        #~ return solve(board)  # no retry  #: only no-retry
        board[row][col] = 0  #: backtrack cut no-undo no-retry
    return False  #: deadend exhausted


#: part propagation show
def solve_propagation(board):  #: call
    options = legal_digits(board)
    if not options:
        return True  #: solved not all
        #~ report(board)  #: solved only all
        #~ return False  # look for more  #: only all
    if single := find_single(options):
        row, col, digit = single
        board[row][col] = digit  #: force
        if solve_propagation(board):  #: not no-stop
            return True  #: not no-stop
        #~ solve(board)  # result ignored  #: only no-stop
        board[row][col] = 0  #: unforce cut no-undo
    else:
        row, col, candidates = fewest(options)  #: select
        for digit in candidates:  #: try
            board[row][col] = digit  #: lock
            if solve_propagation(board):  #: not no-stop no-retry
                return True  #: not no-stop no-retry
            #~ solve(board)  # result ignored  #: only no-stop
            #~ return solve(board)  # no retry  #: only no-retry
            board[row][col] = 0  #: backtrack cut no-undo no-retry
    return False  #: deadend exhausted


#: part only first
# For the exercise: a 9x9 board of characters, '.' for a blank, solved in place.
class Solution:
    def solveSudoku(self, grid):
        global N, BOX_ROWS, BOX_COLS
        N, BOX_ROWS, BOX_COLS = 9, 3, 3
        board = [[0 if c == "." else int(c) for c in line] for line in grid]
        if solve_backtracking(board):
            for row in range(N):
                grid[row][:] = map(str, board[row])


#: part
if __name__ == "__main__":
    board = [
        [2, 0, 4, 3],
        [3, 4, 1, 2],
        [0, 3, 0, 0],
        [0, 2, 3, 4],
    ]
    if solve_backtracking(board):  #: not all
        report(board)  #: not all
    else:  #: not all
        print("No solution found.")  #: not all
    #~ solve(board)  #: only all
    #~ print("Solutions:", solutions)  #: only all
