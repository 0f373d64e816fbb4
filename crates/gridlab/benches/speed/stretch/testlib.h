// A stand-in for testlib: the few calls that this problem makes, behind the usual standard headers.
#ifndef STAND_IN_TESTLIB_H
#define STAND_IN_TESTLIB_H

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>
#include <random>
#include <set>
#include <sstream>
#include <string>
#include <vector>

struct Random {
    std::mt19937 engine;
    int next(int least, int most) { return least + engine() % (most - least + 1); }
} rnd;

struct Input {
    void require(bool holds, const std::string &what) {
        if (!holds) std::cerr << "FAIL expected " << what << '\n', std::exit(3);
    }
    int readInt(int least, int most, const std::string &name) {
        std::string word;
        while (std::cin.peek() > ' ') word += std::cin.get();
        long long number = std::atoll(word.c_str());
        require(word == std::to_string(number) && least <= number && number <= most, name);
        return number;
    }
    void readSpace() { require(std::cin.get() == ' ', "a space"); }
    void readEoln() { require(std::cin.get() == '\n', "the end of the line"); }
    void readEof() { require(std::cin.get() == EOF, "the end of the input"); }
} inf;

void registerGen(int, char **argv, int) { rnd.engine.seed(std::atoi(argv[1])); }
void registerValidation(int, char **) { std::ios::sync_with_stdio(false); }

#endif
