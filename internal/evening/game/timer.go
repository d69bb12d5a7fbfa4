package game

import (
	"time"

	"deceivers/internal/evening/settings"
	"deceivers/internal/problem"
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

var errNoTimer = problem.NotNow.Errorf("no timer is running")

// Held returns the timer paused.
func (t Timer) Held() (Timer, error) {
	if t.Left() == 0 {
		return t, errNoTimer
	}
	return Timer{Paused: t.Left().Seconds()}, nil
}

// Continued returns it running.
func (t Timer) Continued() (Timer, error) {
	if t.Left() == 0 {
		return t, errNoTimer
	}
	return Running(t.Left()), nil
}

// Extended returns it with more time. One that is paused stays so.
func (t Timer) Extended(more time.Duration) Timer {
	left := min(more+t.Left(), settings.LongestTimer)
	if t.Paused > 0 {
		return Timer{Paused: left.Seconds()}
	}
	return Running(left)
}
