#!/usr/bin/env bash
# Makes the built-in packs' books of names from the lists in this folder. It takes about half an hour of CPU.
# DECEIVERS_PYTHON needs kokoro-onnx, huggingface_hub and onnx.
set -euo pipefail
cd "$(dirname "$0")/../.."
wavs="${XDG_CACHE_HOME:-$HOME/.cache}/deceivers/names" # delete a name's file here to have it spoken again

book() { # the pack, its list, its voice and its speed
	"${DECEIVERS_PYTHON:-python3}" internal/author/voice/speak_names.py "sounds/names/$2.txt" "$3" "$4" "$wavs/$1"
	go run ./tools/namebook "sounds/names/$2.txt" "$wavs/$1" "sounds/$1"
}

book butler en bm_george 1
book widow en bf_emma 0.94
book mayordomo es em_alex 0.96
