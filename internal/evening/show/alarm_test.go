package show

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"deceivers/internal/scene"
)

func TestAnAlarmThatWasHeldUpSkipsWhatIsNoLongerTrue(t *testing.T) {
	for held, want := range map[time.Duration]string{
		0:                "one-minute-left ten-seconds-left time-up",
		51 * time.Second: "one-minute-left ten-seconds-left time-up",
		55 * time.Second: "one-minute-left time-up",
		time.Hour:        "one-minute-left time-up",
	} {
		synctest.Test(t, func(t *testing.T) {
			rung := make(chan string, 3)
			Alarm(t.Context(), time.Now().Add(2*time.Minute), func(id scene.ID) {
				rung <- string(id)
				if len(rung) == 1 {
					time.Sleep(held)
				}
			})
			time.Sleep(2 * time.Hour)
			synctest.Wait()
			close(rung)
			var scenes []string
			for scene := range rung {
				scenes = append(scenes, scene)
			}
			if got := strings.Join(scenes, " "); got != want {
				t.Errorf("held for %v: got %q", held, got)
			}
		})
	}
}
