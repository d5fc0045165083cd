BLANK = -1
board = [
    [5, 3, BLANK, BLANK, 7, BLANK, BLANK, BLANK, BLANK],
    [6, BLANK, BLANK, 1, 9, 5, BLANK, BLANK, BLANK],
    [BLANK, 9, 8, BLANK, BLANK, BLANK, BLANK, 6, BLANK],
    [8, BLANK, BLANK, BLANK, 6, BLANK, BLANK, BLANK, 3],
    [4, BLANK, BLANK, 8, BLANK, 3, BLANK, BLANK, 1],
    [7, BLANK, BLANK, BLANK, 2, BLANK, BLANK, BLANK, 6],
    [BLANK, 6, BLANK, BLANK, BLANK, BLANK, 2, 8, BLANK],
    [BLANK, BLANK, BLANK, 4, 1, 9, BLANK, BLANK, 5],
    [BLANK, BLANK, BLANK, BLANK, 8, BLANK, BLANK, 7, 9],
]


def is_clean(r, c):
    box = [board[r - r % 3 + i][c - c % 3 + j] for i in range(3) for j in range(3)]
    return all(unit.count(board[r][c]) == 1 for unit in (board[r], [row[c] for row in board], box))


gaps = [(r, c) for r in range(9) for c in range(9) if board[r][c] == BLANK]
k = 0
while k < len(gaps):
    r, c = gaps[k]
    board[r][c] = max(board[r][c], 0) + 1
    if board[r][c] > 9:
        board[r][c] = BLANK
        k -= 1
    elif is_clean(r, c):
        k += 1
for number, row in enumerate(board, 1):
    print(number, "|", *row)
