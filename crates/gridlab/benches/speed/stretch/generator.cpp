#include "testlib.h"

int main(int argc, char **argv) {
    registerGen(argc, argv, 1);
    int n = rnd.next(1, 50);
    std::cout << n << '\n';
    for (int i = 0; i < n; i++) std::cout << rnd.next(-1000, 1000) << (i + 1 < n ? ' ' : '\n');
}
