package stage_test

import (
	"math"
	"testing"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/narrator"
)

func TestAReaderGetsLongerThanTheRecording(t *testing.T) {
	s := fixture.Stage(nil)
	count := narrator.Moment{Scene: "count"}
	read := testkit.Must(s.Prompt(count, 1)).Cues[0]
	played := testkit.Must(s.Compile(count, 1)).Cues[0]
	if read.Length < played.Length+narrator.Rate/2 {
		t.Errorf("got %+v to read, and %+v to play", read, played)
	}
}

func TestTheAmbienceFollowsItsVolume(t *testing.T) {
	level := func(volume string) float64 {
		s := fixture.Stage(fixture.Typed{settings.AmbienceVolume: volume, settings.MusicVolume: "0"})
		return testkit.Downmix(beep.Take(narrator.Rate, s.Stream(night(s, 1, 1)))).RMS()
	}
	if ratio := level("50") / level("100"); !(math.Abs(ratio-0.5) < 0.01) {
		t.Errorf("half the volume is %.2f of the level", ratio)
	}
}
