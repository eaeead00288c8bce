# Tests on Linux, Windows and macOS. On a tag such as v1.2.0, it also makes a release with the downloads.
# The steps are the Makefile's targets, which install what they need.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, shell: bash }
          - { system: macos-latest, shell: bash }
          - { system: windows-latest, shell: "msys2 {0}" }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    defaults:
      run:
        shell: ${{ matrix.shell }}
    steps:
      - uses: actions/checkout@v5
      - if: runner.os == 'Windows'
        uses: msys2/setup-msys2@v2
        with:
          msystem: MINGW64
          path-type: inherit
          install: make
      - if: runner.os == 'Windows'
        run: rustup default stable-x86_64-pc-windows-gnu
      - run: make test
      - run: make test-start

  downloads:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          # On Debian 12, so that the program needs no newer C library than that has.
          - { name: linux, system: ubuntu-latest, container: "rust:bookworm", target: dist }
          - { name: windows, system: ubuntu-latest, container: "rust:bookworm", target: windows }
          - { name: macos, system: macos-latest, container: "", target: dist }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: make ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: |
            target/dist/*.zip
            target/dist/*.tar.gz
            target/dist/*.deb
          if-no-files-found: error

  release:
    needs: downloads
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
