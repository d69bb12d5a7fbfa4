package audio_test

import (
	"bytes"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/gopxl/beep/v2"
	"github.com/mewkiz/flac"

	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
)

func stereo(left, right audio.Clip) audio.Passage {
	at := 0
	return audio.Passage{Frames: len(left), Sound: beep.Take(len(left), audio.Blocks(func(b *audio.Block) error {
		b.Add(left, -at, 1, 0)
		b.Add(right, -at, 0, 1)
		at += audio.BlockSize
		return nil
	}))}
}

// Both mewkiz/flac and ffmpeg check the frames' checksums.
func TestAFLACKeepsToItsSizeAndItsSoundsToTheirPlaces(t *testing.T) {
	testkit.Slow(t)
	const minute, size = 60 * audio.Rate, 700_000
	square := testkit.Tone(200, 1, 1e6)
	for i, s := range square {
		square[i] = min(max(s, -1), 1)
	}
	late := stereo(speech, make(audio.Clip, len(speech)))
	loud := stereo(square, slices.Clone(square).Scale(-1))
	late.Start = 3 * minute
	loud.Start = 2 * minute
	var file bytes.Buffer
	testkit.Check(t, audio.WriteFLAC(&file, []audio.Passage{stereo(speech, speech), loud, late}, 4*minute, size))
	var left, right audio.Clip
	stream := testkit.Must(audio.Open(audio.Bytes(file.Bytes()), 0))
	testkit.Check(t, stream.Each(time.Hour, func(samples []float32) {
		for frame := range slices.Chunk(samples, 2) {
			left = append(left, frame[0])
			right = append(right, frame[1])
		}
	}))
	left = audio.Resampled(left, stream.Rate)
	right = audio.Resampled(right, stream.Rate)
	if file.Len() > size || len(left) < 4*minute || left[minute:][:audio.Rate].Peak() > 0.001 ||
		right[3*minute:].Peak() > 0.02 {
		t.Errorf("%d bytes and %d frames, or a silence is not silent", file.Len(), len(left))
	}
	for _, at := range []int{0, late.Start - audio.Rate/20} {
		if like := likeness(speech, left[at:][:len(speech)+audio.Rate]); like < 0.995 {
			t.Errorf("at %d it is only %.3f like the speech", at, like)
		}
	}
	if rms := right[loud.Start:][:audio.Rate/2].RMS(); rms < 0.8 {
		t.Errorf("a full-scale wave came out at %.2f", rms)
	}
	cmd := exec.CommandContext(
		t.Context(),
		testkit.Need(t, "ffmpeg"),
		"-v",
		"warning",
		"-err_detect",
		"crccheck+explode",
		"-f",
		"flac",
		"-i",
		"-",
		"-f",
		"null",
		"-",
	)
	cmd.Stdin = &file
	if complaint := testkit.Must(cmd.CombinedOutput()); len(complaint) > 0 {
		t.Errorf("ffmpeg: %s", complaint)
	}
}

func TestAnHourOfRestIsNumberedToItsEnd(t *testing.T) {
	testkit.Slow(t)
	var file bytes.Buffer
	testkit.Check(t, audio.WriteFLAC(&file, nil, 3600*audio.Rate, 5e6))
	stream := testkit.Must(flac.New(&file))
	for want := range stream.Info.NSamples / uint64(stream.Info.BlockSizeMax) {
		if got := testkit.Must(stream.ParseNext()).Num; got != want {
			t.Fatalf("frame %d is numbered %d", want, got)
		}
	}
}
