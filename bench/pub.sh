#!/usr/bin/env bash
# How well --room noisy is heard from a phone in a crowd, by ESTOI and by Whisper. It needs what heard.sh does.
# See bench/pub.sh --help for a shorter or a longer run.
exec "$(dirname "$0")/heard/run.sh" pub.py "$@"
