# Builds an archive for each system. A tag such as v1.2.0 also publishes them; a manual run only builds.
name: Release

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
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner, since the binary needs at least the glibc that it was built with.
          - system: linux
            runner: ubuntu-22.04
            targets: x86_64-unknown-linux-gnu
          - system: macos
            runner: macos-14
            targets: aarch64-apple-darwin x86_64-apple-darwin
          - system: windows
            runner: windows-2022
            targets: x86_64-pc-windows-msvc
    env:
      TARGETS: ${{ matrix.targets }}
      # A school computer may lack the Visual C++ runtime, and a pupil cannot install it.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4

      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          for target in $TARGETS; do
            rustup target add --toolchain stable "$target"
            cargo +stable build --release --locked --bin hamster --target "$target"
          done
          mkdir -p dist/hamster/font-licences
          cp -R README.md LICENSE docs programs territories dist/hamster/
          # The binary holds these fonts, and their licences must go with it.
          for licence in damascene-fonts-inter:LICENSE-Inter.txt epaint_default_fonts:Hack-Regular.txt; do
            manifest=$(cargo +stable metadata --locked --format-version 1 |
              jq -j --arg crate "${licence%:*}" '.packages[] | select(.name == $crate) | .manifest_path')
            cp "${manifest%Cargo.toml}fonts/${licence#*:}" dist/hamster/font-licences/
          done

      - name: Pack for Linux
        if: matrix.system == 'linux'
        working-directory: dist
        run: |
          cp ../target/*/release/hamster hamster/
          hamster/hamster --version
          tar -czf hamster-linux.tar.gz hamster

      # Finder opens a terminal for a bare binary, so it goes into an application bundle.
      - name: Pack for macOS
        if: matrix.system == 'macos'
        working-directory: dist
        run: |
          app=hamster/Hamster.app
          mkdir -p "$app/Contents/MacOS"
          lipo -create -output "$app/Contents/MacOS/hamster" ../target/*/release/hamster
          cp ../.github/Info.plist "$app/Contents/"
          codesign --force --sign - "$app"
          ln -s Hamster.app/Contents/MacOS/hamster hamster/hamster
          hamster/hamster --version
          ditto -c -k --keepParent hamster hamster-macos.zip

      - name: Pack for Windows
        if: matrix.system == 'windows'
        working-directory: dist
        run: |
          cp ../target/*/release/hamster.exe hamster/
          hamster/hamster.exe --version
          7z a hamster-windows.zip hamster

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/hamster-${{ matrix.system }}.*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true

      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum hamster-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --generate-notes hamster-* SHA256SUMS
