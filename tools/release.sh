#!/usr/bin/env bash
# Builds the release archives and their checksums in dist/. Needs Go, tar and zip.
# Usage: tools/release.sh [VERSION]
set -euo pipefail
cd "$(dirname "$0")/.."
version=${1:-$(git describe --tags --always --dirty)}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
rm -rf dist
mkdir -p dist "$work/common/completions"
dist=$PWD/dist
export CGO_ENABLED=0
build() { go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$1/" ./cmd/deceivers; }

site=deceivers-$version-site
go run ./cmd/site -o "$work/$site" >/dev/null
(cd "$work" && zip -qr "$dist/$site.zip" "$site")

build "$work/native"
go build -o "$work/native/" ./tools/notices
cp -R README.md docs examples "$work/common"
cp tools/opening.txt "$work/common/HOW-TO-OPEN.txt"
"$work"/native/deceivers man >"$work/common/deceivers.1"
for shell in bash zsh fish powershell; do
	"$work"/native/deceivers completion $shell >"$work/common/completions/deceivers.$shell"
done

for target in linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64; do
	export GOOS=${target%/*} GOARCH=${target#*/}
	name=deceivers-$version-$GOOS-$GOARCH
	cp -R "$work/common" "$work/$name"
	build "$work/$name"
	"$work"/native/notices "$target" "$work/$name"

	if [ "$GOOS" = windows ]; then
		(cd "$work" && zip -qr "$dist/$name.zip" "$name")
	else
		tar -C "$work" -czf "$dist/$name.tar.gz" "$name"
	fi
done

cd dist
if command -v sha256sum >/dev/null; then sha256sum deceivers-*; else shasum -a 256 deceivers-*; fi | tee SHA256SUMS
