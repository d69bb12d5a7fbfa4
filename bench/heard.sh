#!/usr/bin/env bash
# How well Whisper hears every built-in line. Needs Python and about 7 GB of disk.
# Arguments narrow the run, such as: bench/heard.sh widow storm degraded
exec "$(dirname "$0")/heard/run.sh" heard.py "$@"
