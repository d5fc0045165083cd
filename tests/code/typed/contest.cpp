#include <bits/stdc++.h>
#define int long long
#define rep(i, from, to) for (int i = from; i <= to; i++)
using namespace std;

int a[10][10];
vector<vector<bool>> inRow(10, vector<bool>(10));
bitset<10> inCol[10];
map<pair<int, int>, set<int>> inBox;

void mark(int r, int c, int d, bool on) {
    inRow[r][d] = inCol[c][d] = on;
    if (on) inBox[{(r - 1) / 3, (c - 1) / 3}].insert(d);
    else inBox[{(r - 1) / 3, (c - 1) / 3}].erase(d);
}

void dfs(int r, int c) {
    if (r > 9) {
        rep(i, 1, 9) rep(j, 1, 9) cout << a[i][j] << " \n"[j == 9];
        exit(0);
    }
    if (c > 9) return dfs(r + 1, 1);
    if (a[r][c]) return dfs(r, c + 1);
    rep(d, 1, 9) if (not inRow[r][d] and not inCol[c][d] and not inBox[{(r - 1) / 3, (c - 1) / 3}].count(d)) {
        a[r][c] = d, mark(r, c, d, true);
        dfs(r, c + 1);
        a[r][c] = 0, mark(r, c, d, false);
    }
}

signed main() {
    ios::sync_with_stdio(false);
    rep(i, 1, 9) rep(j, 1, 9) {
        cin >> a[i][j];
        if (a[i][j]) mark(i, j, a[i][j], true);
    }
    dfs(1, 1);
}
