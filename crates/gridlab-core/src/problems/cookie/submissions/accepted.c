/* The heart is the one cell with four neighbours. Count the stars in its row and three columns. */
#include <stdio.h>

static char board[1000][1001];

int main(void) {
    int n, row = 0, column = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int r = 0; r < n; r++) {
        if (scanf("%s", board[r]) != 1) return 1;
    }
    for (int r = 1; r < n - 1; r++) {
        for (int c = 1; c < n - 1; c++) {
            if (board[r - 1][c] == '*' && board[r][c - 1] == '*' && board[r][c + 1] == '*' &&
                board[r + 1][c] == '*') {
                row = r;
                column = c;
            }
        }
    }
    int left_arm = 0, right_arm = 0, waist = 0, left_leg = 0, right_leg = 0;
    for (int c = 0; c < column; c++) left_arm += board[row][c] == '*';
    for (int c = column + 1; c < n; c++) right_arm += board[row][c] == '*';
    for (int r = row + 1; r < n; r++) {
        waist += board[r][column] == '*';
        left_leg += board[r][column - 1] == '*';
        right_leg += board[r][column + 1] == '*';
    }
    printf("%d %d\n", row + 1, column + 1);
    printf("%d %d %d %d %d\n", left_arm, right_arm, waist, left_leg, right_leg);
    return 0;
}
