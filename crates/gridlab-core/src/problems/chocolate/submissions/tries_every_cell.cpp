// Takes each cell in turn and searches the rest: O(N^4), right for N = 40 and too slow for 1,000.
#include <iostream>
#include <string>
#include <vector>

const int DOWN[4] = {-1, 0, 0, 1};
const int ACROSS[4] = {0, -1, 1, 0};
static int n;
static std::vector<std::string> board;

static bool is_chocolate(int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < n && board[r][c] == '#';
}

static bool is_tree() {
    std::vector<char> seen(n * n);
    int pieces = 0, cells = 0, joint_ends = 0;
    for (int start = 0; start < n * n; start++) {
        if (seen[start] || !is_chocolate(start / n, start % n)) continue;
        pieces++;
        seen[start] = true;
        std::vector<int> stack = {start};
        while (!stack.empty()) {
            int cell = stack.back();
            stack.pop_back();
            cells++;
            for (int way = 0; way < 4; way++) {
                int r = cell / n + DOWN[way], c = cell % n + ACROSS[way];
                if (!is_chocolate(r, c)) continue;
                joint_ends++;
                if (!seen[r * n + c]) stack.push_back(r * n + c);
                seen[r * n + c] = true;
            }
        }
    }
    return pieces == 1 && joint_ends / 2 == cells - 1;
}

int main() {
    std::cin >> n;
    board.resize(n);
    for (auto &line : board) std::cin >> line;
    std::vector<int> answer;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (board[r][c] != '#') continue;
            board[r][c] = '.';
            if (is_tree()) answer.push_back(r * n + c);
            board[r][c] = '#';
        }
    }
    std::cout << answer.size() << '\n';
    for (int cell : answer) std::cout << cell / n + 1 << ' ' << cell % n + 1 << '\n';
}
