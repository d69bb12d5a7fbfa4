#!/usr/bin/env bash
# Has a browser and "pack voice" speak the same lines, and compares them. Needs what heard.sh does, the engine
# that "go run ./cmd/site --speech" fetches, and "deceivers pack engine kokoro".
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
DECEIVERS_SPOKEN=$work go test -tags slow ./bench -run '^$' -bench SpeakA -benchtime 1x -timeout 1h
bench/heard/run.sh spoken.py "$work"/*.zip
