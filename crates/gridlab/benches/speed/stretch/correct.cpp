// The greatest sum of a stretch of a list.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<long long> best(n);
    for (int i = 0; i < n; i++) {
        std::cin >> best[i];
        if (i > 0) best[i] += std::max(best[i - 1], 0LL);
    }
    std::cout << *std::max_element(best.begin(), best.end()) << '\n';
}
