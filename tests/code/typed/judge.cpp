class Solution {
    bool fits(vector<vector<char>>& board, int row, int col, char digit) {
        for (int i = 0; i < 9; i++) {
            if (board[row][i] == digit || board[i][col] == digit) return false;
            if (board[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit) return false;
        }
        return true;
    }

    bool fill(vector<vector<char>>& board, int row, int col) {
        if (row == 9) return true;
        if (col == 9) return fill(board, row + 1, 0);
        if (board[row][col] != '.') return fill(board, row, col + 1);
        for (char digit = '1'; digit <= '9'; digit++) {
            if (!fits(board, row, col, digit)) continue;
            board[row][col] = digit;
            if (fill(board, row, col + 1)) return true;
            board[row][col] = '.';
        }
        return false;
    }

public:
    void solveSudoku(vector<vector<char>>& board) {
        fill(board, 0, 0);
    }
};
