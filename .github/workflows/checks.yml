name: Checks

on:
  pull_request:
  push:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x
          check-latest: true # The first 1.26 lacks a fix to the WebAssembly garbage collector.
      - run: bash .ci/run
        env:
          CHROMIUM: google-chrome # the runner's own, whose sandbox Ubuntu allows
