// Too slow: for every cell, every joint is cut in turn and the pieces are counted, in O(N^6).
#include <iostream>
#include <set>
#include <string>
#include <utility>
#include <vector>

using Cell = std::pair<int, int>;
using Joint = std::set<Cell>;

static int count_pieces(std::set<Cell> left, const Joint &cut) {
    int pieces = 0;
    for (; !left.empty(); pieces++) {
        std::vector<Cell> stack = {*left.begin()};
        left.erase(left.begin());
        while (!stack.empty()) {
            auto [r, c] = stack.back();
            stack.pop_back();
            for (Cell next : {Cell{r - 1, c}, Cell{r + 1, c}, Cell{r, c - 1}, Cell{r, c + 1}}) {
                bool is_cut = cut.count({r, c}) && cut.count(next);
                if (!is_cut && left.erase(next)) stack.push_back(next);
            }
        }
    }
    return pieces;
}

int main() {
    int n;
    std::cin >> n;
    std::set<Cell> cells;
    for (int r = 1; r <= n; r++) {
        std::string line;
        std::cin >> line;
        for (int c = 1; c <= n; c++) {
            if (line[c - 1] == '#') cells.insert({r, c});
        }
    }
    std::vector<Cell> answer;
    for (Cell taken : cells) {
        std::set<Cell> rest = cells;
        rest.erase(taken);
        bool works = count_pieces(rest, {}) == 1;
        for (auto [r, c] : rest) {
            for (Cell next : {Cell{r + 1, c}, Cell{r, c + 1}}) {
                if (rest.count(next)) works &= count_pieces(rest, {{r, c}, next}) == 2;
            }
        }
        if (works) answer.push_back(taken);
    }
    std::cout << answer.size() << '\n';
    for (auto [r, c] : answer) std::cout << r << ' ' << c << '\n';
}
