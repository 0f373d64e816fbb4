# shellcheck shell=bash
# Installs what the checks need. Source it from the root of the repository.

toolchains=${TOOLCHAINS:-$PWD/target/toolchains}

# apt_install PACKAGE...
apt_install() {
    local as_root=()
    [[ $(id -u) -eq 0 ]] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "$@"
}

# conda_install NAME ARGUMENT...: into $toolchains/NAME, unless it is there.
conda_install() {
    [[ -d $toolchains/$1/conda-meta ]] ||
        micromamba create -q -y -p "$toolchains/$1" -c conda-forge "${@:2}"
}

# use_target TARGET: sets cargo_flags. Where rustup has not added the target, cargo builds its
# standard library from source.
use_target() {
    cargo_flags=(--target "$1")
    if [[ ! -d $(rustc --print target-libdir --target "$1") ]]; then
        conda_install rust-src --no-deps "rust-src=$(rustc --version | cut -d ' ' -f 2)"
        export RUSTC_BOOTSTRAP=1
        export __CARGO_TESTS_ONLY_SRC_ROOT=$toolchains/rust-src/lib/rustlib/src/rust/library
        cargo_flags+=(-Zbuild-std)
    fi
}
