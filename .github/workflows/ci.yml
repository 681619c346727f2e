name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      # The last version is JAVA_HOME. `.ci/run` finds the other through JAVA_HOME_25_X64.
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: |
            25
            17
      # The `rust-version` of Cargo.toml, so that a new lint of clippy cannot fail an unrelated change.
      - run: |
          rustup toolchain install 1.95 --profile default
          rustup default 1.95
      - run: .ci/run
