#include <iostream>
#include <string>

int main() {
    std::ios::sync_with_stdio(false);
    std::size_t rows = 0, columns = 0;
    std::string line;
    std::cin >> rows >> columns;
    if (rows < 1 || rows > 1000 || columns < 1 || columns > 1000 || std::cin.get() != '\n') return 1;
    while (rows--) {
        if (!std::getline(std::cin, line) || line.size() != columns) return 1;
        if (line.find_first_not_of("#.") != line.npos) return 1;
    }
    return std::cin.get() != EOF;
}
