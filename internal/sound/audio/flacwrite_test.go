package audio_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
)

func TestAClipComesBackFromFLAC(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	noise := make(audio.Clip, 4801)
	for i := range noise {
		noise[i] = float32(dice.Float64() - 0.5)
	}
	clip := slices.Concat(make(audio.Clip, 5000), testkit.Tone(300, 1, 0.99), noise)
	file := testkit.Must(clip.FLAC())
	back := testkit.Must(audio.Decoder(audio.Open).DecodeFor(audio.Small, audio.Bytes(file), time.Minute)).Samples
	for i, want := range audio.Small.Converted(clip) {
		if off := back[i] - min(max(want, -1), 1); off > 1e-4 || off < -1e-4 {
			t.Fatalf("sample %d is %v, not %v", i, back[i], want)
		}
	}
	if wav := clip.WAVAt(audio.Small.Rate); len(file) > len(wav)*2/3 {
		t.Errorf("%d bytes, against %d as WAV", len(file), len(wav))
	}
}
