# Builds a wheel and a plain archive on each system, and runs both there. A tag also gets a draft
# release with those files. Nothing is uploaded to a package registry.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
          - { os: windows-11-arm, target: aarch64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      NAME: gridlab-${{ matrix.target }}
      # A Windows with only Python on it may lack the C runtime's DLLs.
      RUSTFLAGS: ${{ contains(matrix.target, 'windows') && '-C target-feature=+crt-static' || '' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci --prefix web && npm run build --prefix web
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2014"
          args: --release --out wheels
      - run: python scripts/check_wheel.py wheels/*.whl
      - name: Pack the wheel's program as an archive, and run it
        run: |
          python -m zipfile --extract wheels/*.whl unpacked
          mkdir "$NAME" dist
          cp -r unpacked/*.data/scripts/* README.md README.ko.md LICENSE docs examples "$NAME"
          chmod +x "$NAME"/gridlab*
          "$NAME/gridlab" judge meteor --examples -- "$NAME/gridlab" solve meteor
          cp wheels/*.whl dist
          if [[ $RUNNER_OS == Windows ]]; then
            python -m zipfile --create "dist/$NAME.zip" "$NAME"
          else
            tar -czf "dist/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ env.NAME }}
          path: dist

  draft:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
