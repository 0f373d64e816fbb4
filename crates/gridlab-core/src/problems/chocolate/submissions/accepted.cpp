// A cell can be taken when it has E - V + 2 neighbours and is no cut vertex.
#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

const int WIDTH = 1002;
const int STEPS[4] = {-WIDTH, -1, 1, WIDTH};
static char board[WIDTH * WIDTH], next_step[WIDTH * WIDTH];
static int order[WIDTH * WIDTH], low[WIDTH * WIDTH];
static bool is_cut[WIDTH * WIDTH];

static void find_cut_vertices(int root) {
    int visited = 1, root_children = 0;
    order[root] = low[root] = visited;
    std::vector<int> path = {root};
    while (!path.empty()) {
        int cell = path.back();
        if (next_step[cell] < 4) {
            int next = cell + STEPS[int(next_step[cell]++)];
            if (board[next] != '#') continue;
            if (order[next] == 0) {
                order[next] = low[next] = ++visited;
                path.push_back(next);
            } else {
                low[cell] = std::min(low[cell], order[next]);
            }
            continue;
        }
        path.pop_back();
        if (path.empty()) break;
        int parent = path.back();
        low[parent] = std::min(low[parent], low[cell]);
        if (parent == root) root_children++;
        if (low[cell] >= order[parent]) is_cut[parent] = true;
    }
    is_cut[root] = root_children > 1;
}

int main() {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    int cells = 0, joints = 0, root = 0;
    for (int r = 1; r <= n; r++) {
        if (scanf("%s", board + r * WIDTH + 1) != 1) return 1;
        for (int c = 1; c <= n; c++) {
            int cell = r * WIDTH + c;
            if (board[cell] != '#') continue;
            cells++;
            joints += (board[cell - 1] == '#') + (board[cell - WIDTH] == '#');
            if (root == 0) root = cell;
        }
    }
    int wanted = joints - cells + 2;
    if (wanted <= 4) find_cut_vertices(root);

    int count = 0;
    std::string lines;
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
            int cell = r * WIDTH + c, neighbours = 0;
            for (int step : STEPS) neighbours += board[cell + step] == '#';
            if (board[cell] == '#' && neighbours == wanted && !is_cut[cell]) {
                count++;
                lines += std::to_string(r) + ' ' + std::to_string(c) + '\n';
            }
        }
    }
    printf("%d\n%s", count, lines.c_str());
}
