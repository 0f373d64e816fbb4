#!/usr/bin/env bash
# Runs the tests whose compilers take too long to install in CI. Needs micromamba.
#
#   scripts/test-toolchains.sh [gcc] [clang] [kotlin] [csharp] [go]
#
# Each is installed from conda-forge, once, in a folder of its name under $TOOLCHAINS.
set -euo pipefail
cd "$(dirname "$0")/.."
export CI=true
source scripts/install.sh

# install NAME PACKAGE...
install() {
    prefix=$toolchains/$1
    conda_install "$@"
}

run_tests() { cargo test --workspace --test cli -- "$@"; }

# wrap NAME COMMAND...: makes a program that runs COMMAND with more arguments.
wrap() {
    mkdir -p "$prefix/wrappers"
    printf '#!/usr/bin/env bash\nexec %s"$@"\n' "$(printf '%q ' "${@:2}")" >"$prefix/wrappers/$1"
    chmod +x "$prefix/wrappers/$1"
}

test_c_and_cpp() {
    PATH=$prefix/wrappers:$PATH run_tests judge::compilers judge::cache judge::habits::cpp \
        judge::verdicts::cpp
}

# test_language NAME FOLDER: the folder goes last on PATH, so that it hides no other tool.
test_language() {
    PATH=$PATH:$2 run_tests --ignored "judge::verdicts::$1" "judge::languages::$1"
}

[[ $# -gt 0 ]] || set -- gcc clang kotlin csharp go
for name; do
    case $name in
    gcc)
        install gcc gcc gxx
        wrap gcc "$prefix/bin/gcc"
        wrap g++ "$prefix/bin/g++"
        test_c_and_cpp
        ;;
    clang)
        # As on a Mac: `gcc` is Clang, and its library has no <bits/stdc++.h>.
        install clang clang clangxx libcxx-devel
        wrap gcc "$prefix/bin/clang"
        wrap g++ "$prefix/bin/clang++" -stdlib=libc++
        test_c_and_cpp
        ;;
    kotlin)
        install kotlin kotlin
        test_language kotlin "$prefix/libexec/kotlin/bin:$prefix/bin"
        ;;
    csharp)
        install dotnet dotnet-sdk
        test_language csharp "$prefix/lib/dotnet"
        ;;
    go)
        install go go-nocgo
        test_language go "$prefix/bin"
        ;;
    *)
        echo "unknown toolchain: $name" >&2
        exit 2
        ;;
    esac
done
