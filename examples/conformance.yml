# A GitHub Actions workflow that runs the conformance suite on your JVM. Copy it to .github/workflows/, and then:
#
# 1. Set the repository variable DEMITASSE_GIT to the URL of demitasse's repository.
# 2. Put your own build and launcher below. For a JVM that has no class loaders yet, add --standalone.
# 3. Record today's failures, and commit the file:
#        demitasse-conform run --vm ./myvm --format baseline --output known-failures.txt
#
# The job then fails when a case breaks, and when a known failure passes and its line can go.
name: JVMS conformance

on: [push, pull_request]

permissions:
  contents: read

jobs:
  conformance:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: make myvm
      # Without its `vm` feature, the package is only the suite and the class-file tools.
      - run: |
          rustup update stable
          cargo +stable install --locked --git "$DEMITASSE_GIT" demitasse --no-default-features --features cli
        env:
          DEMITASSE_GIT: ${{ vars.DEMITASSE_GIT }}
      - run: demitasse-conform run --vm ./myvm --baseline known-failures.txt --output conformance.html
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: conformance
          path: conformance.html
