// Too slow: every step of the fall tests each meteor cell that has air beneath it.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

struct Cell {
    int row, column;
};

int main() {
    std::ios::sync_with_stdio(false);
    int rows, columns;
    std::cin >> rows >> columns;
    std::vector<std::string> board(rows);
    for (auto &line : board) std::cin >> line;
    std::vector<Cell> undersides;
    for (int c = 0; c < columns; c++) {
        for (int r = 0; r + 1 < rows; r++) {
            if (board[r][c] == 'X' && board[r + 1][c] == '.') undersides.push_back({r, c});
        }
    }
    int fall = 0;
    auto has_landed = [&](Cell cell) { return board[cell.row + fall + 1][cell.column] == '#'; };
    while (std::none_of(undersides.begin(), undersides.end(), has_landed)) fall++;
    for (int r = rows - 1; r >= 0; r--) {
        for (int c = 0; c < columns; c++) {
            if (board[r][c] == 'X') std::swap(board[r][c], board[r + fall][c]);
        }
    }
    for (auto &line : board) std::cout << line << '\n';
}
