class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        self.board = board
        self.__fill(0)

    def __fill(self, at: int) -> bool:
        if at == 81:
            return True
        r, c = divmod(at, 9)
        if self.board[r][c] != ".":
            return self.__fill(at + 1)
        for ch in string.digits[1:]:
            if all(ch not in (self.board[r][i], self.board[i][c], self.board[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3]) for i in range(9)):
                self.board[r][c] = ch
                if self.__fill(at + 1):
                    return True
        self.board[r][c] = "."
        return False
