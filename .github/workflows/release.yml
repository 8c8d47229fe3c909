# Builds an archive for each system, and the page. A tag such as v1.2.0 also publishes them; a manual run only builds.
# The site goes to GitHub Pages if the repository's variable PUBLISH_SITE is `true`, or if a manual run asks for it.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:
    inputs:
      publish-site:
        description: Publish the site on GitHub Pages
        type: boolean
        default: false

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: stable

jobs:
  archive:
    name: ${{ matrix.system }}
    # An archive holds the page, for the teacher's desk. If the page fails, the archive goes without it.
    needs: page
    if: ${{ !cancelled() }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: linux
            runner: ubuntu-24.04
            targets: x86_64-unknown-linux-gnu
          - system: macos
            runner: macos-26
            targets: aarch64-apple-darwin x86_64-apple-darwin
          - system: windows
            runner: windows-2025
            targets: x86_64-pc-windows-msvc
    env:
      SYSTEM: ${{ matrix.system }}
      TARGETS: ${{ matrix.targets }}
      # That of Debian 10 and RHEL 8, both of 2019.
      OLDEST_GLIBC: "2.28"
      MACOSX_DEPLOYMENT_TARGET: "11.0"
      # A school computer may lack the Visual C++ runtime, and a pupil cannot install it.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7

      - name: Install Rust
        run: rustup toolchain install stable --profile minimal --no-self-update --target "${TARGETS// /,}"

      # A binary needs at least the glibc that it was linked with, and Zig can link with an old one.
      - name: Build for old and new distributions
        if: matrix.system == 'linux'
        run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          source "$RUNNER_TEMP/zig/bin/activate"
          pip install cargo-zigbuild==0.24.1 ziglang==0.17.1
          cargo zigbuild --release --locked --bin hamster --target "$TARGETS.$OLDEST_GLIBC"
          needed=$(objdump -T "target/$TARGETS/release/hamster" | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -1)
          dpkg --compare-versions "$needed" le "$OLDEST_GLIBC"

      - name: Build
        if: matrix.system != 'linux'
        run: for target in $TARGETS; do cargo build --release --locked --bin hamster --target "$target"; done

      - if: needs.page.result == 'success'
        uses: actions/download-artifact@v8
        with:
          name: release-page
          path: web/dist

      - name: Pack
        run: |
          read -ra targets <<< "$TARGETS"
          .github/release/pack "$SYSTEM" "${targets[@]}"

      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.system }}
          path: dist/hamster-${{ matrix.system }}.*
          if-no-files-found: error

  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7

      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --no-self-update --target wasm32-unknown-unknown
          web/build
          .github/release/licences web/dist/licences web/wasm wasm32-unknown-unknown
          cp LICENSE web/dist/licences/hamster.txt
          mkdir dist
          cp web/dist/hamster.html dist/
          (cd web/dist && zip -r ../../dist/hamster-site.zip .)

      - uses: actions/upload-artifact@v7
        with:
          name: release-page
          path: dist/*
          if-no-files-found: error

      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist

  # Publishes whatever was built. Running a failed job again adds its archive to the same release.
  publish:
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: [archive, page]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true

      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum hamster* > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" > /dev/null || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload --clobber "$GITHUB_REF_NAME" hamster* SHA256SUMS

  site:
    if: inputs.publish-site || (github.ref_type == 'tag' && vars.PUBLISH_SITE == 'true')
    needs: page
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
