#include <iostream>
#include <string>
#include <utility>
#include <vector>

int main() {
    const std::pair<int, int> steps[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    int rows, columns, puddles = 0;
    std::cin >> rows >> columns;
    std::vector<std::string> yard(rows);
    for (auto &line : yard) std::cin >> line;
    for (int start = 0; start < rows * columns; start++) {
        std::vector<std::pair<int, int>> stack = {{start / columns, start % columns}};
        bool holds_water = yard[start / columns][start % columns] == '.';
        while (!stack.empty()) {
            auto [r, c] = stack.back();
            stack.pop_back();
            if (r < 0 || r == rows || c < 0 || c == columns) {
                holds_water = false;
            } else if (std::exchange(yard[r][c], '#') == '.') {
                for (auto [down, across] : steps) stack.push_back({r + down, c + across});
            }
        }
        puddles += holds_water;
    }
    std::cout << puddles << '\n';
}
