# Builds and tests every change on three systems. A tag such as v1.2.3 also becomes a release,
# with the downloads attached.
name: Build, test and release

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    name: Checks on Debian
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./run lint
      - run: ./run determinism
      - run: ./run sanitize
      - run: ./run test
        env:
          CMAKE_ARGS: -DYESTERSELF_STRICT=ON

  macos:
    name: Tests on macOS
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - name: Install jsonschema, which Homebrew has only as a program
        run: /usr/bin/python3 -m pip install --user jsonschema
      - run: ./run test

  downloads:
    name: Make and test (${{ matrix.download }})
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # The Linux downloads are tried in other releases' roots, which needs mounts.
      options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined
    strategy:
      fail-fast: false
      matrix:
        include:
          - {download: windows, file: yesterself-windows.zip}
          - {download: tarball, file: yesterself-linux.tar.gz}
          - {download: deb, file: 'yesterself_*.deb'}
    env:
      CMAKE_ARGS: -DYESTERSELF_HOMEPAGE=${{ github.server_url }}/${{ github.repository }}
    steps:
      - uses: actions/checkout@v4
      - if: matrix.download == 'tarball'
        run: cmake/packages/install.sh ca-certificates
      - if: matrix.download == 'tarball'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: ./run ${{ matrix.download }}-test
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.download }}
          path: build-${{ matrix.download }}/${{ matrix.file }}
          if-no-files-found: error

  windows-zip:
    name: The zip on Windows
    needs: downloads
    runs-on: windows-2022
    env:
      PYTHONUTF8: 1
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - run: python tests/downloads/download_test.py yesterself-windows.zip

  windows-source:
    name: The source on Windows
    runs-on: windows-2022
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p SDL2:p SDL2_image:p SDL2_ttf:p
            nlohmann-json:p cli11:p fmt:p zlib:p minizip:p giflib:p utf8cpp:p libvorbis:p
      - run: cmake -B build -G Ninja && cmake --build build
      - run: build/yesterself-cli test levels tests/gameplay tests/formats/*/golden

  release:
    if: github.ref_type == 'tag'
    needs: [linux, macos, downloads, windows-zip, windows-source]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: downloads
          merge-multiple: true
      - name: Check that the tag is the game's version
        run: test -e "downloads/yesterself_${GITHUB_REF_NAME#v}_amd64.deb"
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag --generate-notes
