import numpy as np


def solve(grid):
    gaps = np.argwhere(grid == 0)
    if len(gaps) == 0:
        return True
    r, c = gaps[0]
    box = grid[r - r % 3 : r - r % 3 + 3, c - c % 3 : c - c % 3 + 3]
    for n in sorted(set(range(1, 10)) - {*grid[r], *grid[:, c], *box.flat}):
        grid[r, c] = n
        if solve(grid):
            return True
    grid[r, c] = 0
    return False
