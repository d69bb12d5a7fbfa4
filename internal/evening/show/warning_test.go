package show

import (
	"testing"
	"time"
)

func TestAOneMinuteTimerDoesNotBeginWithAWarning(t *testing.T) {
	if got := warningsWithin(time.Minute); len(got) != 2 || got[0].scene != "ten-seconds-left" {
		t.Errorf("got %+v", got)
	}
}
