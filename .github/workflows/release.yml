name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  app:
    name: The app for ${{ matrix.system }}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          # An app needs a C library as new as its builder's, so Debian 12 builds this one.
          - { os: ubuntu-latest, container: "python:3.13-bookworm", system: linux-x86-64 }
          - { os: windows-latest, system: windows-x86-64 }
          - { os: macos-latest, system: macos-arm64 }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      # The build itself plays a game and prints a sheet with what it has made.
      - run: python start.py build app -o dist/Chicago
      - if: runner.os == 'Windows'
        run: python -m zipfile -c chicago-${{ matrix.system }}.zip dist/Chicago
      - if: runner.os != 'Windows'
        run: tar -czf chicago-${{ matrix.system }}.tar.gz -C dist Chicago
      - uses: actions/upload-artifact@v4
        with:
          name: chicago-${{ matrix.system }}
          path: chicago-${{ matrix.system }}.*
          if-no-files-found: error

  draft:
    name: A draft of the release
    if: github.ref_type == 'tag'
    needs: app
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" chicago-* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
