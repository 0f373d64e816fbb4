name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: .ci/run

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: |
            pypy3.10
            3.12
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: cargo clippy --all-targets -- -D warnings
      # Both images come with PowerShell, and with `gcc`: MinGW's on Windows, and Clang on macOS.
      - run: cargo test --no-fail-fast
      - run: cargo test --bins --tests -- --ignored powershell
