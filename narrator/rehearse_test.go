package narrator_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"deceivers/internal/testkit"
	"deceivers/narrator"
)

// rambling takes two minutes over a sound, and over the middle take of a line.
type rambling struct{}

func (rambling) Takes(string) ([]narrator.Take, error) {
	return []narrator.Take{{Length: 1}, {Length: 120 * narrator.Rate}, {Length: 1}}, nil
}

func (rambling) SoundLength(string) (narrator.Samples, error) { return 120 * narrator.Rate, nil }

func TestARehearsalFindsJustTheNightsThatAreTooLong(t *testing.T) {
	times := func(n int, step string) string { return strings.Repeat("{"+step+"},", n) }
	for _, c := range []struct {
		steps string
		style narrator.Style
		want  string // nothing, if every night fits
	}{
		{times(14, "say: dusk.sleep"), narrator.Style{}, ""},
		{times(16, "say: dusk.sleep"), narrator.Style{}, "runs past 30min"},
		{times(16, "sound: bell"), narrator.Style{}, "runs past 30min"},
		{times(16, "act: 1"), narrator.Style{ActionTime: 2 * time.Minute}, "runs past 30min"},
		{times(11, "pause: 2min"), narrator.Style{Pace: narrator.Slow}, "runs past 30min"},
		{times(16, "pause: 1, at-least: 2min"), narrator.Style{}, "runs past 30min"},
		{times(16, "pause: 2min, if: {last-night: swap}"), narrator.Style{}, "(with last-night swap: yes)"},
		{times(16, "pause: 2min, unless: {night: 1-2}"), narrator.Style{}, "(with night: 3)"},
		{times(16, "role: thief, steps: [{pause: 2min}]"), narrator.Style{}, "in-play thief: yes"},
		{times(16, "role: lawyer, steps: [{pause: 2min}]"), narrator.Style{}, ""},
		// The first case of one fact fits only once every case of the next has been tried.
		{times(8, "pause: 2min, if: {night: 1}") + times(8, "pause: 2min, if: {again: no, night: 2+}") + times(8, "pause: 2min, if: {again: yes, night: 1}"),
			narrator.Style{}, "again: yes, night: 1"},
	} {
		script := testkit.Must(load("scenes: {night: [" + c.steps + "]}"))
		err := public(script).Rehearse(night(4, 1).Table.Deck, c.style, rambling{}, "night")
		if (err != nil) != (c.want != "") || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%.60s: got %v, want %q", c.steps, err, c.want)
		}
	}
}
