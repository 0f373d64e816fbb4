// Too much memory: a record for each of up to nine million meteor cells.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

struct Cell {
    long long row, column, ground_row, air_below, new_row, new_column;
};

int main() {
    std::ios::sync_with_stdio(false);
    int rows, columns;
    std::cin >> rows >> columns;
    std::vector<std::string> board(rows);
    for (auto &line : board) std::cin >> line;
    std::vector<int> ground(columns, rows - 1);
    std::vector<Cell> cells;
    cells.reserve(rows * columns);
    long long fall = rows;
    for (int r = rows - 1; r >= 0; r--) {
        for (int c = 0; c < columns; c++) {
            if (board[r][c] == '#') ground[c] = r;
            if (board[r][c] != 'X') continue;
            cells.push_back({r, c, ground[c], ground[c] - r - 1, r, c});
            fall = std::min(fall, cells.back().air_below);
            board[r][c] = '.';
        }
    }
    for (auto &cell : cells) {
        cell.new_row += fall;
        board[cell.new_row][cell.new_column] = 'X';
    }
    for (auto &line : board) std::cout << line << '\n';
}
