# Builds and tests on three systems. A push to main also publishes the page, and a tag such as v1.3.0 makes a release.
name: Release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12 # the oldest supported system, so that the packages run on the newer ones too
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates zstd
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$PWD"
      - uses: actions/setup-node@v6 # Debian 12's own Node.js is too old for Playwright
        with:
          node-version: 24
      - uses: actions/cache@v5
        with:
          path: ~/.cache/aoe-sandbox
          key: libraries-${{ hashFiles('cmake/libraries/**', 'cmake/sources.sh') }}
      - run: ./run.sh test
      - run: .ci/ports
      - run: apt-get install -y file && cd build && cpack -B packages
      - run: mkdir dist && cp build/packages/*.deb build/packages/*.tar.gz build/aoe.html build/aoe.exe build/aoe-windows.zip dist/
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/

  macos:
    needs: linux
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v6
      - run: brew install pkgconf sdl2-compat sdl2_ttf jansson libpng jpeg-turbo cmark-gfm cairo cgif expat zlib zstd libzip utf8proc cmocka poppler librsvg
      - run: ./run.sh test --label-exclude project
      - uses: actions/download-artifact@v8
        with:
          name: linux
          path: linux
      - run: cp linux/aoe.html build/ && cd build && cpack -B packages
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: build/packages/*.tar.gz

  windows:
    needs: linux
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v6
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: gcc:p cmake:p ninja:p pkgconf:p SDL2:p SDL2_ttf:p jansson:p libpng:p libjpeg-turbo:p cairo:p expat:p zlib:p zstd:p libzip:p libutf8proc:p cmocka:p python:p
      - run: cmake -B build -G Ninja && cmake --build build
      - name: Test the library
        run: |
          cmake -B build-core -G Ninja -DAOE_BUILD_PROGRAM=OFF -DAOE_BUILD_TESTS=ON
          cmake --build build-core
          ctest --test-dir build-core --output-on-failure
      - uses: actions/download-artifact@v8
        with:
          name: linux
          path: linux
      - name: Run the cases on this build, and on the one that is released
        run: |
          for program in build/aoe.exe linux/aoe.exe; do
            AOE=$program PYTHONPATH=tests/support python tests/cli/test_cases.py
          done

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, macos, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  # The environment github-pages admits only the default branch, unless its rules have been changed.
  page:
    if: github.ref == 'refs/heads/main'
    needs: linux
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: linux
          path: linux
      - run: mkdir site && cp linux/aoe.html site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - uses: actions/deploy-pages@v5
        id: deployment
