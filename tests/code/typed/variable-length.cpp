#include <cstdio>

bool solve(int* cells) {
    int at = 0;
    while (at < 81 && cells[at]) at++;
    if (at == 81) return true;
    int n = 3, taken[n * n + 1][n];
    for (int digit = 0; digit <= 9; digit++) taken[digit][0] = 0;
    for (int i = 0; i < 81; i++)
        if (i / 9 == at / 9 || i % 9 == at % 9 || (i / 27 == at / 27 && i % 9 / 3 == at % 9 / 3))
            taken[cells[i]][0] = 1;
    for (int digit = 1; digit <= 9; digit++) {
        if (taken[digit][0]) continue;
        *(cells + at) = digit;
        if (solve(cells)) return true;
        *(cells + at) = 0;
    }
    return false;
}

int main() {
    int cells[81];
    FILE* file = fopen("puzzle.txt", "r");
    for (int& cell : cells) fscanf(file, "%d", &cell);
    solve(cells);
    for (int at = 0; at < 81; at++) printf(at % 9 < 8 ? "%d " : "%d\n", cells[at]);
}
