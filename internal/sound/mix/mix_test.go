package mix_test

import (
	"errors"
	"testing"

	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/mix"
	"deceivers/internal/testkit"
	"deceivers/narrator"
)

var oneLine = narrator.Timeline{
	Length: 2 * narrator.Rate,
	Cues:   []narrator.Cue{{Kind: narrator.Say, Length: narrator.Rate}},
}

func TestTheLoudestVolumeDoesNotClip(t *testing.T) {
	loud := func(narrator.Cue) (audio.Clip, error) { return testkit.Tone(300, 1, 0.6), nil }
	if peak := testkit.Downmix(
		mix.New(oneLine, loud, nil, nil, mix.Volumes{Voice: 2}),
	).Peak(); peak < 0.8 ||
		peak > 0.9 {
		t.Errorf("the peak is %.2f", peak)
	}
}

func TestABrokenClipIsAnErrorAndNotASilence(t *testing.T) {
	broken := errors.New("a broken clip")
	s := mix.New(
		oneLine,
		func(narrator.Cue) (audio.Clip, error) { return nil, broken },
		nil,
		nil,
		mix.Volumes{Voice: 1},
	)
	testkit.Downmix(s)
	if !errors.Is(s.Err(), broken) {
		t.Errorf("got %v", s.Err())
	}
}
