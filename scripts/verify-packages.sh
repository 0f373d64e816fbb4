#!/usr/bin/env bash
# Exports problems and checks each package with `verifyproblem`, from problemtools.
#
#   scripts/verify-packages.sh [PROBLEM...] [-p PART...]
#
# With no arguments: every part of every problem. docs/exporting.md lists what that needs.
# $GRIDLAB may name a program that is already built.
set -euo pipefail
cd "$(dirname "$0")/.."

gridlab() {
    if [[ -n ${GRIDLAB:-} ]]; then "$GRIDLAB" "$@"; else cargo run --quiet --locked -- "$@"; fi
}

problems=()
while [[ $# -gt 0 && $1 != -* ]]; do
    problems+=("$1")
    shift
done
if [[ ${#problems[@]} -eq 0 ]]; then
    read -r -a problems <<<"$(gridlab list | awk 'NR > 1 { printf "%s ", $1 }')"
fi

packages=$(mktemp -d)
trap 'rm -rf "$packages"' EXIT
for problem in "${problems[@]}"; do
    gridlab export "$problem" "$packages/${problem//-/}"
    verifyproblem "$packages/${problem//-/}" "$@"
done
