bool fill(char** board, int at) {
    if (at == 81) return true;
    int row = at / 9, col = at % 9;
    if (board[row][col] != '.') return fill(board, at + 1);
    for (char digit = '1'; digit <= '9'; digit++) {
        bool fits = true;
        for (int i = 0; i < 9; i++)
            if (board[row][i] == digit || board[i][col] == digit ||
                board[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit)
                fits = false;
        if (!fits) continue;
        board[row][col] = digit;
        if (fill(board, at + 1)) return true;
        board[row][col] = '.';
    }
    return false;
}

void solveSudoku(char** board, int boardSize, int* boardColSize) {
    fill(board, 0);
}
