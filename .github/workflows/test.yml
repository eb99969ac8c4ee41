name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      CARGO_INCREMENTAL: "0"
      FIFTEEN_SCREENSHOTS: ${{ github.workspace }}/dist-screenshots
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/daily-fifteen
            ~/.cargo/registry
          key: test-${{ hashFiles('Cargo.lock', 'rust-toolchain.toml', 'scripts/setup.sh') }}
      - run: scripts/test
      - run: scripts/check-libraries
      - run: scripts/check-platforms
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: screenshots
          path: dist-screenshots
          if-no-files-found: ignore

  dependencies:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: EmbarkStudios/cargo-deny-action@v2
        with:
          arguments: --workspace
          command: check licenses bans
