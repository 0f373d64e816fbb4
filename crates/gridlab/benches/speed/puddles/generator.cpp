#include <cstdio>
#include <cstdlib>
#include <random>

int main(int, char **argv) {
    std::mt19937 random(std::atoi(argv[1]));
    int rows = 1 + random() % 30, columns = 1 + random() % 30;
    std::printf("%d %d\n", rows, columns);
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) std::putchar(random() % 5 < 2 ? '.' : '#');
        std::putchar('\n');
    }
}
