package stage_test

import (
	"slices"
	"testing"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/narrator"
)

var formats = []audio.Format{audio.Full, audio.Small}

func with(s *stage.Stage, changes fixture.Typed) *stage.Stage {
	return testkit.Must(s.With(changes.Choices()))
}

func inAPub(s *stage.Stage) *stage.Stage { return with(s, fixture.Typed{settings.Room: "noisy"}) }

func fromAPhone(f audio.Format, source audio.Source, length narrator.Samples) audio.Clip {
	return testkit.ThroughAPhone(testkit.Heard(f, source, length))
}

func TestTheRoomChangesNoTimingOrTake(t *testing.T) {
	s := fixture.Stage(fixture.Typed{settings.Ambience: "none"})
	tl := night(s, 1, 1)
	if !slices.Equal(tl.Cues, night(inAPub(s), 1, 1).Cues) {
		t.Error("the cues differ")
	}
	for _, f := range formats {
		quiet := fromAPhone(f, s.Mix(f, tl), 8*audio.Rate)
		noisy := fromAPhone(f, inAPub(s).Mix(f, tl), 8*audio.Rate)
		match := func(delay int) (sum float64) {
			for i, x := range quiet[:7*audio.Rate] {
				sum += float64(x * noisy[max(i+delay, 0)])
			}
			return sum
		}
		const millisecond = audio.Rate / 1000
		for _, delay := range []int{-10 * millisecond, -millisecond, millisecond, 10 * millisecond} {
			if match(delay) >= match(0) {
				t.Errorf("%v: the voice has moved by %d samples", f, delay)
			}
		}
	}
}
