#!/usr/bin/env bash
# How well Whisper hears every built-in line. Needs Python and about 7 GB of disk.
# Arguments narrow the run, such as: bench/heard.sh widow storm degraded
set -euo pipefail
cd "$(dirname "$0")/.."
cache="${XDG_CACHE_HOME:-$HOME/.cache}/deceivers/heard"
python="${DECEIVERS_PYTHON:-$cache/venv/bin/python}"
mkdir -p "$cache"
if [ -z "${DECEIVERS_PYTHON:-}" ]; then
	python3 -m venv "$cache/venv"
	"$python" -m pip install --quiet faster-whisper transformers torch jiwer scipy soundfile speechmos librosa
fi
exec "$python" bench/heard/heard.py "$cache" "$@"
