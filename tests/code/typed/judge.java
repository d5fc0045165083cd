class Solution {
    static int calls = 0;

    public void solveSudoku(char[][] board) {
        fill(board, 0);
    }

    private boolean fill(char[][] board, int at) {
        if (at == 81) return true;
        int row = at / 9, col = at % 9;
        if (board[row][col] != '.') return fill(board, at + 1);
        for (char digit = '1'; digit <= '9'; digit++) {
            if (!fits(board, row, col, digit)) continue;
            board[row][col] = digit;
            if (fill(board, at + 1)) return true;
            board[row][col] = '.';
        }
        return false;
    }

    private boolean fits(char[][] board, int row, int col, char digit) {
        Set<Character> seen = new HashSet<>();
        for (int i = 0; i < 9; i++) {
            seen.add(board[row][i]);
            seen.add(board[i][col]);
            seen.add(board[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3]);
        }
        return !seen.contains(digit);
    }
}
