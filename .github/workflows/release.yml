name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # The commands, the C library and the wheel, for each platform but x86-64 Linux.
  native:
    strategy:
      matrix:
        os: [ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup update stable --no-self-update
      - run: scripts/make-dist --native dist/release
      - run: .ci/test-wheel dist/release
      - uses: actions/upload-artifact@v7
        with:
          name: native-${{ matrix.os }}
          path: dist/release

  # Everything else, on Debian, whose packages the indexes are made from. It ends with one folder for all platforms.
  release:
    needs: native
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: test "$GITHUB_REF_NAME" = "v$(scripts/version)"
      - run: apt-get update && apt-get install --yes aspell python3-pip python3-venv
      - run: rustup target add wasm32-unknown-unknown
      - run: scripts/make-dist dist/release
      - run: .ci/test-release dist/release
      - uses: actions/download-artifact@v8
        with:
          pattern: native-*
          merge-multiple: true
          path: dist/release
      - run: scripts/checksums dist/release
      - uses: actions/upload-artifact@v7
        with:
          name: word-ladder-${{ github.ref_name }}
          path: dist/release

  # This runs only once every platform's wheel has been installed and tried.
  publish:
    needs: release
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: word-ladder-${{ github.ref_name }}
          path: dist/release
      - run: gh release create "$GITHUB_REF_NAME" dist/release/* --verify-tag --notes "See $CHANGELOG for what is new, and how to upgrade."
        env:
          GH_TOKEN: ${{ github.token }}
          CHANGELOG: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}/CHANGELOG.md

  # A job of its own, so that an environment which refuses tags cannot hold up the release.
  pages:
    needs: release
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: word-ladder-${{ github.ref_name }}
          path: dist/release
      - run: mkdir site && tar -xzf dist/release/word-ladder-site-*.tar.gz -C site --strip-components 1
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5
