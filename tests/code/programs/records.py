class Cell:
    def __init__(self, value):
        self.value = value


class Sudoku:
    def __init__(self, rows):
        self.cells = [[Cell(value) for value in row] for row in rows]

    def peers(self, r, c):
        top, left = r - r % 3, c - c % 3
        return self.cells[r] + [row[c] for row in self.cells] + [self.cells[top + i // 3][left + i % 3] for i in range(9)]

    def solve(self):
        for r, row in enumerate(self.cells):
            for c, cell in enumerate(row):
                if cell.value is None:
                    for digit in sorted(set(range(1, 10)) - {peer.value for peer in self.peers(r, c)}):
                        cell.value = digit
                        if self.solve():
                            return True
                    cell.value = None
                    return False
        return True
