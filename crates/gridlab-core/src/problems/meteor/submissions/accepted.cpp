// The fall is the least air between meteor and ground in any column that has meteor.
#include <algorithm>
#include <cstdio>

static char board[3000][3002];
static int underside[3000];

int main() {
    int rows, columns;
    if (scanf("%d %d ", &rows, &columns) != 2) return 1;
    std::fill(underside, underside + columns, -1);
    int fall = rows;
    for (int r = 0; r < rows; r++) {
        if (fgets(board[r], sizeof board[r], stdin) == nullptr) return 1;
        for (int c = 0; c < columns; c++) {
            if (board[r][c] == 'X') underside[c] = r;
            if (board[r][c] == '#' && underside[c] >= 0) fall = std::min(fall, r - underside[c] - 1);
        }
    }
    // From the bottom up, so that no cell lands on one that has yet to move.
    for (int r = rows - 1; r >= 0; r--) {
        for (int c = 0; c < columns; c++) {
            if (board[r][c] == 'X') {
                board[r][c] = '.';
                board[r + fall][c] = 'X';
            }
        }
    }
    for (int r = 0; r < rows; r++) fwrite(board[r], 1, columns + 1, stdout);
}
