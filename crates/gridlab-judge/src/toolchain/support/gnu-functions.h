// What programs use of the inside of GCC's library, for Clang's.
#include <numeric>
#ifdef _LIBCPP_VERSION
namespace std {
template <class T> constexpr T __gnu_gcd(T a, T b) { return b == 0 ? a : __gnu_gcd<T>(b, a % b); }
template <class T> constexpr T __gnu_lg(T n) {
    return 63 - __builtin_clzll(static_cast<unsigned long long>(n));
}
}
// Macros, because some versions have a `__gcd` of their own that refuses signed numbers.
#define __gcd __gnu_gcd
#define __lg __gnu_lg
#endif
