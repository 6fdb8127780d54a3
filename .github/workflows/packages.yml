# Builds the wheels, the source package and the binaries, and tries each. A version's tag also drafts a release of them.
name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Build the binary, and try it
        run: |
          cargo install --locked --path . --root "$RUNNER_TEMP/binary"
          "$RUNNER_TEMP/binary/bin/gridrules" sim robots --bot random
          cp README.md LICENSE-* "$RUNNER_TEMP/binary/bin"
          mkdir dist
          python -c 'import shutil, sys; shutil.make_archive(*sys.argv[1:])' \
            "dist/gridrules-$TARGET" "${{ runner.os == 'Windows' && 'zip' || 'gztar' }}" "$RUNNER_TEMP/binary/bin"

      # On Linux it builds in a container with an old C library. The folder is its own, since the container's differs.
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2_28"
          args: --release --locked --manifest-path bindings/python/Cargo.toml --target-dir target/wheel --out dist

      - name: Try the wheel
        run: |
          pip install dist/*.whl
          python bindings/python/tests/installed.py

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  source:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"

      - name: Build the source package, and try it
        run: |
          pipx run maturin sdist --manifest-path bindings/python/Cargo.toml --out dist
          pip install dist/*.tar.gz
          python bindings/python/tests/installed.py

      - uses: actions/upload-artifact@v7
        with:
          name: source
          path: dist

  release:
    if: github.ref_type == 'tag'
    needs: [build, source]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true

      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --title "$GITHUB_REF_NAME"
