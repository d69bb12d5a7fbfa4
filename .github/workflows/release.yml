# Tests on macOS and Windows, and attaches the archives to a tag. .ci/run has the full checks, on Linux.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26" # with its latest fixes, which go.mod's exact version would leave out
          check-latest: true
      - run: go test -tags slow -timeout 30m ./... # a runner starts with nothing compiled
        env:
          CI: "false" # so that what needs Linux's sound servers and browsers is skipped

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26" # with its latest fixes, which go.mod's exact version would leave out
          check-latest: true
      - run: tools/release.sh "$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
