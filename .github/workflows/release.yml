name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  CARGO_TARGET_DIR: ${{ github.workspace }}/target
  FIFTEEN_SITE: ${{ vars.FIFTEEN_SITE }}

jobs:
  ready:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: scripts/check-release "$GITHUB_REF_NAME"

  linux:
    needs: ready
    runs-on: ubuntu-24.04
    # Its C library is the oldest that the packages will run on, and an image outlasts a runner.
    container: ubuntu:22.04
    steps:
      - name: Install what a runner has and the image lacks
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates curl git
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs |
            sh -s -- -y --no-modify-path --default-toolchain none
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - run: scripts/package
      - run: scripts/package appimage
      - run: scripts/package wheel
      - uses: actions/upload-artifact@v4
        with:
          name: packages-linux
          path: dist-packages

  windows:
    needs: ready
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - name: Import the certificate, if there is one
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          if ($env:CERTIFICATE) {
            $file = Join-Path $env:RUNNER_TEMP certificate.pfx
            [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
            $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
            $imported = Import-PfxCertificate -FilePath $file -Password $password -CertStoreLocation Cert:\CurrentUser\My
            Add-Content $env:GITHUB_ENV "WINDOWS_CERTIFICATE_THUMBPRINT=$($imported.Thumbprint)"
          }
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: packages-windows
          path: dist-packages

  macos:
    needs: ready
    strategy:
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.runner }}
          path: dist-packages

  android:
    needs: ready
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - name: Build, and sign if there is a keystore
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
        run: |
          if [[ -n $KEYSTORE ]]; then
            export ANDROID_KEYSTORE=$RUNNER_TEMP/release.keystore
            base64 --decode <<<"$KEYSTORE" >"$ANDROID_KEYSTORE"
          fi
          NDK_HOME=$ANDROID_NDK_LATEST_HOME scripts/package android
      - uses: actions/upload-artifact@v4
        with:
          name: packages-android
          path: dist-packages

  ios:
    needs: ready
    # The App Store refuses what was built with an Xcode before 26, which older runners default to.
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package ios
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
      - uses: actions/upload-artifact@v4
        with:
          name: packages-ios
          path: dist-packages

  site:
    needs: ready
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package web
      - name: Check for the privacy policy, which both stores link to
        run: test -s dist-web/privacy.html
      - run: tar -czf daily-fifteen-web.tar.gz -C dist-web .
      - uses: actions/upload-artifact@v4
        with:
          name: packages-site
          path: daily-fifteen-web.tar.gz
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist-web

  pages:
    needs: site
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

  draft:
    needs: [linux, windows, macos, android, ios, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          merge-multiple: true
      - name: Attach everything to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sums=$(sha256sum -- *)
          echo "$sums" >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*
