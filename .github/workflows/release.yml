# A tag such as v1.2.3 drafts a release with an archive for each system. Run by hand, this only
# builds and tries the archives.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The binary needs a glibc as new as the one it was built with, and the runner's is too new.
          - { runner: ubuntu-24.04, container: "rust:1.95-bookworm" }
          - { runner: windows-2025 }
          - { runner: macos-15-intel }
          - { runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: Compare the tag with the version
        if: github.ref_type == 'tag'
        run: |
          package=$(cargo pkgid --locked --package ager)
          version=${package##*[#@]}
          [ "$GITHUB_REF_NAME" = "v$version" ] || { echo "::error::Cargo.toml has version $version"; exit 1; }
      - name: Build, pack and try
        run: |
          archive=$(packaging/archive --out dist)
          packaging/smoke "$archive"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.event_name == 'push'
    needs: archive
    runs-on: ubuntu-24.04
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
        run: |
          (cd dist && sha256sum --check ./*.sha256)
          gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
