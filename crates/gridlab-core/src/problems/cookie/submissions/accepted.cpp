// The first star is the head. Every limb is a straight walk, and a border of zeros ends each walk.
#include <cstdio>
#include <cstring>

static char board[1002][1002];

static int walk(int row, int column, int down, int across) {
    int length = 0;
    while (board[row][column] == '*') {
        length++;
        row += down;
        column += across;
    }
    return length;
}

int main() {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    int row = 0, column = 0;
    for (int r = 1; r <= n; r++) {
        if (scanf("%s", board[r] + 1) != 1) return 1;
        const char *star = strchr(board[r] + 1, '*');
        if (row == 0 && star != nullptr) {
            row = r + 1;
            column = star - board[r];
        }
    }
    int waist = walk(row + 1, column, 1, 0);
    int legs = row + waist + 1;
    printf("%d %d\n", row, column);
    printf("%d %d %d ", walk(row, column - 1, 0, -1), walk(row, column + 1, 0, 1), waist);
    printf("%d %d\n", walk(legs, column - 1, 1, 0), walk(legs, column + 1, 1, 0));
}
