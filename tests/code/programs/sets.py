def solve(board):
    """It never erases the board, only the sets beside it."""
    rows, cols, boxes = ([set() for _ in range(9)] for _ in range(3))
    gaps = []
    for r in range(9):
        for c in range(9):
            if board[r][c] == 0:
                gaps.append((r, c))
            else:
                for seen in (rows[r], cols[c], boxes[r // 3 * 3 + c // 3]):
                    seen.add(board[r][c])

    def fill(k):
        if k == len(gaps):
            return True
        r, c = gaps[k]
        b = r // 3 * 3 + c // 3
        for d in range(1, 10):
            if d not in rows[r] and d not in cols[c] and d not in boxes[b]:
                board[r][c] = d
                rows[r].add(d)
                cols[c].add(d)
                boxes[b].add(d)
                if fill(k + 1):
                    return True
                rows[r].remove(d)
                cols[c].remove(d)
                boxes[b].remove(d)
        return False

    return fill(0)
