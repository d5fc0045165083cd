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


#: part backtracking mrv propagation forward-checking arc-consistency show no-box
def fits(board, row, col, digit):
    return (
        digit not in row_of(board, row)  #: check-row
        and digit not in column_of(board, col)  #: check-column
        and digit not in box_of(board, row, col)  #: check-box cut no-box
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
    cell = first_empty(board)  #: look
    if cell is None:  #: full
        return True  #: solved not all
        #~ report(board)  #: solved only all
        #~ return False  # look for more  #: more only all
    row, col = cell  #: select
    for digit in range(1, N + 1):  #: try
        if fits(board, row, col, digit):  #: clash
            board[row][col] = digit  #: lock
            if solve_backtracking(board):  #: recurse not no-stop no-retry
                return True  #: success not no-stop no-retry
            #~ solve(board)  # result ignored  #: recurse only no-stop
            #~ return solve(board)  # no retry  #: recurse only no-retry
            board[row][col] = 0  #: backtrack cut no-undo no-retry
    return False  #: deadend exhausted


#: part candidates show
def solve_candidates(board):  #: call
    cell = first_empty(board)  #: look
    if cell is None:  #: full
        return True  #: solved not all
        #~ report(board)  #: solved only all
        #~ return False  # look for more  #: more only all
    row, col = cell  #: choose
    candidates = set(range(1, N + 1))  #: select
    candidates -= column_of(board, col)  #: filter-column
    candidates -= row_of(board, row)  #: filter-row
    candidates -= box_of(board, row, col)  #: filter-box cut no-box
    for digit in sorted(candidates):  #: try
        board[row][col] = digit  #: lock
        if solve_candidates(board):  #: recurse not no-stop no-retry
            return True  #: success not no-stop no-retry
        #~ solve(board)  # result ignored  #: recurse only no-stop
        #~ return solve(board)  # no retry  #: recurse only no-retry
        board[row][col] = 0  #: backtrack cut no-undo no-retry
    return False  #: deadend exhausted


#: part mrv show
def solve_mrv(board):  #: call
    options = legal_digits(board)  #: look
    if not options:  #: full
        return True  #: solved not all
        #~ report(board)  #: solved only all
        #~ return False  # look for more  #: more only all
    row, col, candidates = fewest(options)  #: select
    for digit in candidates:  #: try
        board[row][col] = digit  #: lock
        if solve_mrv(board):  #: recurse not no-stop no-retry
            return True  #: success not no-stop no-retry
        #~ solve(board)  # result ignored  #: recurse only no-stop
        #~ return solve(board)  # no retry  #: recurse only no-retry
        board[row][col] = 0  #: backtrack cut no-undo no-retry
    return False  #: deadend exhausted


#: part propagation show
def solve_propagation(board):  #: call
    options = legal_digits(board)  #: look
    if not options:  #: full
        return True  #: solved not all
        #~ report(board)  #: solved only all
        #~ return False  # look for more  #: more only all
    if single := find_single(options):  #: single
        row, col, digit = single  #: choose-forced
        board[row][col] = digit  #: force
        if solve_propagation(board):  #: recurse-forced not no-stop
            return True  #: success-forced not no-stop
        #~ solve(board)  # result ignored  #: recurse-forced only no-stop
        board[row][col] = 0  #: unforce cut no-undo
    else:
        row, col, candidates = fewest(options)  #: select
        for digit in candidates:  #: try
            board[row][col] = digit  #: lock
            if solve_propagation(board):  #: recurse not no-stop no-retry
                return True  #: success not no-stop no-retry
            #~ solve(board)  # result ignored  #: recurse only no-stop
            #~ return solve(board)  # no retry  #: recurse only no-retry
            board[row][col] = 0  #: backtrack cut no-undo no-retry
    return False  #: deadend exhausted


#: part forward-checking arc-consistency
# Cells are numbered in reading order.
def empty_cells(board):
    return [cell for cell in range(N * N) if board[cell // N][cell % N] == 0]


def peers(board, cell):
    def units(cell):
        return cell // N, cell % N, (cell // N // BOX_ROWS, cell % N // BOX_COLS)

    def sees(peer):
        return peer != cell and any(a == b for a, b in zip(units(peer), units(cell)))

    return [peer for peer in empty_cells(board) if sees(peer)]


def arcs_to(board, cell):
    return [(peer, cell) for peer in peers(board, cell)]


def legal_domains(board):
    return [
        [d for d in range(1, N + 1) if board[row][col] or fits(board, row, col, d)]
        for row in range(N)
        for col in range(N)
    ]


def assign(domains, cell, digit):
    left = [list(domain) for domain in domains]
    left[cell] = [digit]
    return left


# If the other cell has only one digit, this cell can't have it.
def revise(domains, cell, other):
    digit = domains[other][0]
    if len(domains[other]) > 1 or digit not in domains[cell]:
        return False
    domains[cell].remove(digit)
    return True


#: part arc-consistency
def all_arcs(board):
    return [arc for cell in empty_cells(board) for arc in arcs_to(board, cell)]


#: part forward-checking arc-consistency show
def search(board, domains):  #: enter
    cells = empty_cells(board)  #: look
    if not cells:  #: full
        return True  #: solved not all
        #~ report(board)  #: solved only all
        #~ return False  # look for more  #: more only all
    cell = cells[0]  #: choose pick first
    #~ cell = min(cells, key=lambda c: len(domains[c]))  #: choose pick fewest
    row, col = divmod(cell, N)  #: select
    for digit in domains[cell]:  #: try
        board[row][col] = digit  #: lock
        left = assign(domains, cell, digit)  #: assign
        if infer_forward_checking(board, left, arcs_to(board, cell)):  #: infer
            if search(board, left):  #: recurse
                return True  #: success
        board[row][col] = 0  #: backtrack
    return False  #: deadend


#: part forward-checking show
def infer_forward_checking(board, domains, arcs):
    for cell, other in arcs:
        if revise(domains, cell, other):  #: strike
            if not domains[cell]:
                return False  #: wipeout
    return True


#: part arc-consistency show
def infer_arc_consistency(board, domains, queue):
    while queue:
        cell, other = queue.pop(0)
        if revise(domains, cell, other):  #: strike
            if not domains[cell]:
                return False  #: wipeout
            for peer in peers(board, cell):
                if peer != other:
                    queue.append((peer, cell))
    return True


#: part forward-checking show
def solve_forward_checking(board):  #: call
    domains = legal_domains(board)  #: domains
    return all(domains) and search(board, domains)  #: begin exhausted


#: part arc-consistency show
def solve_arc_consistency(board):  #: call
    domains = legal_domains(board)  #: domains
    return (all(domains)  #: exhausted
        and infer_arc_consistency(board, domains, all_arcs(board))  #: infer-all
        and search(board, domains))  #: begin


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
