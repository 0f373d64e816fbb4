#!/usr/bin/env bash
# Builds gridlab-core for 64-bit ARM and runs its tests under qemu, which keeps the NEON code tested.
# Needs Debian or Ubuntu on x86-64, and either rustup's target or micromamba.
#
#   scripts/test-arm.sh [ARGUMENT...]     the arguments go to `cargo test`
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/install.sh

hash aarch64-linux-gnu-gcc qemu-aarch64 2>/dev/null ||
    apt_install gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
use_target aarch64-unknown-linux-gnu

export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
cargo test -p gridlab-core --lib --tests "${cargo_flags[@]}" "$@"
