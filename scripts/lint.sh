#!/usr/bin/env bash
# The formatters, linters and type checker. Needs the tools in scripts/requirements.txt, and `npm ci --prefix web`.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo fmt --check
rustfmt --check --edition 2021 crates/gridlab-core/src/problems/*/submissions/accepted.rs
cargo clippy --locked --all-targets -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps -p gridlab-core -p gridlab-spec -p gridlab-judge

npm run lint --prefix web

ruff format --check .
ruff check .
# A folder at a time, since each problem has an accepted.py and a guarantees.py of its own.
find crates examples python scripts -name '*.py' -exec dirname {} \; | sort -u | while read -r folder; do
    MYPYPATH=crates/gridlab-core/src/problem/validator mypy --strict --no-error-summary "$folder"/*.py
done
