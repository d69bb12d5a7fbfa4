package host

import (
	"errors"
	"strings"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

const usualTimer = 3 * time.Minute

// warnings are spoken when so much of the discussion is left.
var warnings = []struct {
	left  time.Duration
	scene string
}{{time.Minute, "one-minute-left"}, {10 * time.Second, "ten-seconds-left"}, {0, "time-up"}}

func running(left time.Duration) game.Timer {
	return game.Timer{Ends: time.Now().Add(left).Round(time.Millisecond)}
}

func (h *Host) setTimer(typed string) error {
	if err := h.during(rules.Day, "the timer"); err != nil {
		return err
	}
	next, err := changeTimer(h.game.Timer(), words.Fold(typed))
	if err == nil {
		err = h.game.SetTimer(next)
	}
	h.watchTimer()
	return err
}

func changeTimer(t game.Timer, how string) (game.Timer, error) {
	switch how {
	case "off":
		return game.Timer{}, nil
	case "pause", "continue":
		if t.Left() == 0 {
			return t, errors.New("no timer is running")
		}
		if how == "pause" {
			return game.Timer{Paused: t.Left().Seconds()}, nil
		}
		return running(t.Left()), nil
	}
	amount, adding := strings.CutPrefix(how, "+")
	left, err := words.Duration(amount, settings.ShortestTimer, settings.LongestTimer)
	if adding {
		left = min(left+t.Left(), settings.LongestTimer)
	}
	if adding && t.Paused > 0 {
		return game.Timer{Paused: left.Seconds()}, err
	}
	return running(left), err
}

// watchTimer sets the alarm for the timer's next warning, if it has one.
func (h *Host) watchTimer() {
	if h.alarm != nil {
		h.alarm.Stop()
	}
	h.alarm = nil
	if h.game == nil || h.game.Timer().Ends.IsZero() {
		return
	}
	for _, w := range warnings {
		// A one-minute timer needs no warning that a minute is left.
		if wait := h.game.Timer().Left() - w.left; wait > w.left/20 {
			var alarm *time.Timer
			alarm = time.AfterFunc(wait, func() {
				h.mu.Lock()
				defer h.mu.Unlock()
				if h.alarm != alarm {
					return
				}
				h.narrate(narrator.Moment{Scene: w.scene})
				if w.left > 0 {
					h.watchTimer()
				}
				h.announce(Table)
			})
			h.alarm = alarm
			return
		}
	}
}
