#!/usr/bin/env bash
# Builds for Windows and runs the tests under Wine, with Windows builds of Python, node and Java.
# Needs Debian or Ubuntu on x86-64, and micromamba.
#
#   scripts/test-wine.sh                  everything, and the tests that need PowerShell
#   scripts/test-wine.sh ARGUMENT...      only `cargo test ARGUMENT...`, under Wine
#
# What it installs from conda-forge is kept under $TOOLCHAINS.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/install.sh
target=x86_64-pc-windows-gnu
mingw=x86_64-w64-mingw32

hash wine $mingw-gcc $mingw-g++ 2>/dev/null ||
    apt_install wine wine64 gcc-mingw-w64-x86-64 g++-mingw-w64-x86-64
conda_install win --platform win-64 python=3.12 nodejs=20
conda_install win-java --platform win-64 openjdk=17

if [[ $# -eq 0 ]]; then
    conda_install pwsh powershell
    PATH=$PATH:$toolchains/pwsh/bin cargo test --workspace --bins --tests -- --ignored powershell
    # Three rest on CPU time, which Wine does not report. The host's compiler does not get CPATH.
    # A JVM starts too slowly there for any run to count as short.
    set -- --workspace --lib --bins --tests -- \
        --skip hints::slow_input_and_output --skip hints::a_command_is_told \
        --skip kattis::a_time_limit_that_is_not_stated --skip a_header_on_cpath \
        --skip a_resident_jvm
fi

use_target $target

export WINEPREFIX=$toolchains/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
# The debugger would write to the output of a program that crashes.
export WINEDLLOVERRIDES='winedbg.exe=d;mscoree=d;mshtml=d'
[[ -d $WINEPREFIX ]] || wine winecfg -v win10
random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[[ -f $random ]] || $mingw-gcc -shared scripts/wine/random.c -o "$random" -ladvapi32

programs=$toolchains/win-programs
mkdir -p "$programs"
$mingw-gcc -c scripts/wine/stack.c -o "$programs/stack.o"
for name in gcc g++; do
    $mingw-gcc -municode scripts/wine/compiler.c -o "$programs/$name.exe" \
        -DCOMPILER="\"$mingw-$name-posix '-Wl,$programs/stack.o'\""
done
export WINEPATH="Z:$programs;Z:$toolchains/win;Z:$toolchains/win-java/Library/lib/jvm/bin"

# Together with a test, or -Zbuild-std would build every dependency a second time.
cargo build --workspace --test cli --example actor "${cargo_flags[@]}"
export GRIDLAB_TEST_ACTOR=Z:${CARGO_TARGET_DIR:-$PWD/target}/$target/debug/examples

# On Z:, the compilers can reach the tests' folders. It is one folder, since runs share the registry.
mkdir -p "$toolchains/win-tmp"
wine reg add 'HKCU\Environment' /f /v TMP /d "Z:$toolchains/win-tmp" >/dev/null

# There is no rustc or PyPy here, and CI=true would fail the tests that skip them.
unset CI
# With random addresses, one process in some thousands has its heap where Wine must map a page, and
# fails to start with error 1359.
export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER="setarch --addr-no-randomize wine"
cargo test --no-fail-fast "${cargo_flags[@]}" "$@"
