package game

import (
	"strings"
	"time"

	"deceivers/internal/evening/settings"
	"deceivers/internal/problem"
	"deceivers/internal/words"
)

// A Timer limits a discussion. The zero value is off.
type Timer struct {
	Ends   time.Time `json:"ends,omitzero"`    // while it runs
	Paused float64   `json:"paused,omitempty"` // the seconds left, while it does not
}

// Running returns a timer that goes by the wall clock, which a suspend does not stop.
func Running(left time.Duration) Timer {
	return Timer{Ends: time.Now().Add(left).Round(time.Millisecond)}
}

// On reports whether there is a timer, running or not.
func (t Timer) On() bool { return t != Timer{} }

// Left returns the time that remains.
func (t Timer) Left() time.Duration {
	if t.Ends.IsZero() {
		return time.Duration(t.Paused * float64(time.Second))
	}
	return max(time.Until(t.Ends), 0)
}

// After returns the timer after 3min, +1min, pause, continue or off.
func (t Timer) After(typed string) (Timer, error) {
	how := words.Fold(typed)
	switch how {
	case "off":
		return Timer{}, nil
	case "pause", "continue":
		if t.Left() == 0 {
			return t, problem.BadInput.Errorf("no timer is running")
		}
		if how == "pause" {
			return Timer{Paused: t.Left().Seconds()}, nil
		}
		return Running(t.Left()), nil
	}
	amount, adding := strings.CutPrefix(how, "+")
	left, err := words.Duration(amount, settings.ShortestTimer, settings.LongestTimer)
	if adding {
		left = min(left+t.Left(), settings.LongestTimer)
	}
	if adding && t.Paused > 0 {
		return Timer{Paused: left.Seconds()}, err
	}
	return Running(left), err
}
