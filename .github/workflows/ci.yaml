name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        # The oldest Python that we support, and the newest that there is.
        python: ["3.11", "3"]
    # Debian, as Ubuntu's chromium package is only a stub for a snap.
    container: python:${{ matrix.python }}-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run
