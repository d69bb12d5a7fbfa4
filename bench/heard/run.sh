#!/usr/bin/env bash
# Runs one of this folder's Python scripts, with its libraries and its cache.
set -euo pipefail
cd "$(dirname "$0")/../.."
cache="${XDG_CACHE_HOME:-$HOME/.cache}/deceivers/heard"
python="${DECEIVERS_PYTHON:-$cache/venv/bin/python}"
mkdir -p "$cache"
if [ -z "${DECEIVERS_PYTHON:-}" ]; then
	python3 -m venv "$cache/venv"
	"$python" -m pip install --quiet faster-whisper transformers torch jiwer scipy soundfile speechmos librosa pystoi
fi
exec "$python" "bench/heard/$1" "$cache" "${@:2}"
