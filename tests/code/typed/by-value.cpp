#include <array>
#include <optional>

using Board = std::array<std::array<int, 9>, 9>;

bool fits(const Board& board, int row, int col, int digit) {
    for (int i = 0; i < 9; i++)
        if (board[row][i] == digit || board[i][col] == digit ||
            board[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit)
            return false;
    return true;
}

std::optional<Board> solve(Board board) {
    for (int row = 0; row < 9; row++)
        for (int col = 0; col < 9; col++) {
            if (board[row][col]) continue;
            for (int digit = 1; digit <= 9; digit++) {
                if (!fits(board, row, col, digit)) continue;
                board[row][col] = digit;
                if (auto solved = solve(board)) return solved;
                board[row][col] = 0;
            }
            return std::nullopt;
        }
    return board;
}
