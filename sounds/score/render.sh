#!/usr/bin/env bash
# Plays the score, which is in ABC notation, on sampled instruments, into the default pack.
# On Debian it needs: apt-get install abcmidi fluidsynth fluid-soundfont-gm ffmpeg
# The samples are Frank Wen's FluidR3_GM, under the MIT licence.
set -euo pipefail
cd "$(dirname "$0")"
font=${SOUNDFONT:-/usr/share/sounds/sf2/FluidR3_GM.sf2}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p ../butler/music
for notes in *.abc; do
	abc2midi "$notes" -o "$work/notes.mid" >/dev/null
	fluidsynth -niq -r 48000 -g 0.6 -o synth.chorus.active=0 -o synth.reverb.room-size=0.8 -o synth.reverb.level=0.8 \
		-o synth.reverb.damp=0.4 -O float -F "$work/played.wav" "$font" "$work/notes.mid"
	# A loop is eight bars of four seconds, and keeps its ring, which is played over the next time round.
	ffmpeg -v error -y -i "$work/played.wav" -ac 1 -ar 24000 -af 'highpass=90,areverse,afade=d=0.5,areverse' \
		-c:a libvorbis -q:a 1 -bitexact "../butler/music/${notes%.abc}.ogg"
done
