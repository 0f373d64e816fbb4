// Too slow: every step of the fall looks at the whole picture again.
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int rows, columns;
    std::cin >> rows >> columns;
    std::vector<std::string> board(rows);
    for (auto &line : board) std::cin >> line;
    for (;;) {
        bool blocked = false;
        for (int r = 0; r + 1 < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (board[r][c] == 'X' && board[r + 1][c] == '#') blocked = true;
            }
        }
        if (blocked) break;
        for (int r = rows - 2; r >= 0; r--) {
            for (int c = 0; c < columns; c++) {
                if (board[r][c] == 'X') std::swap(board[r][c], board[r + 1][c]);
            }
        }
    }
    for (auto &line : board) std::cout << line << '\n';
}
