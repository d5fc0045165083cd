#include <stdio.h>
#define N 9

int grid[N][N] = {
    {5, 3, 0, 0, 7, 0, 0, 0, 0}, {6, 0, 0, 1, 9, 5, 0, 0, 0}, {0, 9, 8, 0, 0, 0, 0, 6, 0},
    {8, 0, 0, 0, 6, 0, 0, 0, 3}, {4, 0, 0, 8, 0, 3, 0, 0, 1}, {7, 0, 0, 0, 2, 0, 0, 0, 6},
    {0, 6, 0, 0, 0, 0, 2, 8, 0}, {0, 0, 0, 4, 1, 9, 0, 0, 5}, {0, 0, 0, 0, 8, 0, 0, 7, 9}};

int fits(int board[N][N], int row, int col, int digit) {
    int top = row - row % 3, left = col - col % 3;
    for (int i = 0; i < N; i++)
        if (board[row][i] == digit || board[i][col] == digit || board[top + i / 3][left + i % 3] == digit)
            return 0;
    return 1;
}

int solve(int board[N][N], int at) {
    if (at == N * N) return 1;
    int row = at / N, col = at % N;
    if (board[row][col]) return solve(board, at + 1);
    for (int digit = 1; digit <= N; digit++) {
        if (fits(board, row, col, digit)) {
            board[row][col] = digit;
            if (solve(board, at + 1)) return 1;
            board[row][col] = 0;
        }
    }
    return 0;
}

int main(void) {
    solve(grid, 0);
    for (int row = 0; row < N; row++) {
        for (int col = 0; col < N; col++) printf("%d ", grid[row][col]);
        printf("\n");
    }
}
