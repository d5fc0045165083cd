#include <iostream>
#include <string>
using namespace std;

int count = 0;

struct Sudoku {
    string rows[9] = {"53..7....", "6..195...", ".98....6.", "8...6...3", "4..8.3..1",
                      "7...2...6", ".6....28.", "...419..5", "....8..79"};

    bool fits(int row, int col, char digit) const;
    bool solve(int at = 0);
};

bool Sudoku::fits(int row, int col, char digit) const {
    for (int i = 0; i < 9; i++)
        if (rows[row][i] == digit || rows[i][col] == digit ||
            rows[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit)
            return false;
    return true;
}

bool Sudoku::solve(int at) {
    count++;
    if (at == 81) return true;
    char& cell = rows[at / 9][at % 9];
    if (cell != '.') return solve(at + 1);
    for (char digit = '1'; digit <= '9'; digit++) {
        if (!fits(at / 9, at % 9, digit)) continue;
        cell = digit;
        if (solve(at + 1)) return true;
        cell = '.';
    }
    return false;
}

int main() {
    Sudoku sudoku;
    try {
        sudoku.solve();
    } catch (...) {
        return 1;
    }
    for (auto& row : sudoku.rows) cout << row << endl;
}
