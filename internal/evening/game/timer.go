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
	switch {
	case how == "off":
		return Timer{}, nil
	case how != "pause" && how != "continue":
		return t.set(how)
	case t.Left() == 0:
		return t, problem.NotNow.Errorf("no timer is running")
	case how == "pause":
		return Timer{Paused: t.Left().Seconds()}, nil
	default:
		return Running(t.Left()), nil
	}
}

// set reads 3min, which starts it afresh, or +1min.
func (t Timer) set(typed string) (Timer, error) {
	amount, adding := strings.CutPrefix(typed, "+")
	left, err := words.Duration(amount, settings.ShortestTimer, settings.LongestTimer)
	if err != nil {
		return t, err
	}
	if !adding {
		return Running(left), nil
	}
	left = min(left+t.Left(), settings.LongestTimer)
	if t.Paused > 0 {
		return Timer{Paused: left.Seconds()}, nil
	}
	return Running(left), nil
}
