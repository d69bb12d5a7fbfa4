package show

import (
	"context"
	"slices"
	"time"

	"deceivers/internal/scene"
)

// A warning is a scene for when so much of the discussion is left.
type warning struct {
	left  time.Duration
	scene scene.ID
}

var warnings = []warning{
	{left: time.Minute, scene: scene.OneMinuteLeft},
	{left: 10 * time.Second, scene: scene.TenSecondsLeft},
	{left: 0, scene: scene.TimeUp},
}

func isWarning(id scene.ID) bool {
	return slices.ContainsFunc(warnings, func(w warning) bool { return w.scene == id })
}

// warningsWithin lists those still to come. A one-minute timer needs no warning that a minute is left.
func warningsWithin(left time.Duration) []warning {
	return slices.DeleteFunc(slices.Clone(warnings), func(w warning) bool { return left-w.left <= w.left/20 })
}

// stillTrue is false for a warning that a suspend has made too late. Time that is up stays up.
func (w warning) stillTrue(left time.Duration) bool { return w.left == 0 || left > w.left*4/5 }

// Alarm calls ring with each of a timer's warnings as it falls due, until ctx ends.
// It returns at once.
func Alarm(ctx context.Context, ends time.Time, ring func(scene.ID)) {
	go watch(ctx, ends.Round(0), warningsWithin(time.Until(ends)), ring)
}

func watch(ctx context.Context, ends time.Time, due []warning, ring func(scene.ID)) {
	// Go's own timers stand still while a laptop sleeps, so this keeps looking at the wall clock.
	const glance = 250 * time.Millisecond
	for _, w := range due {
		for time.Until(ends) > w.left {
			select {
			case <-ctx.Done():
				return
			case <-time.After(min(time.Until(ends)-w.left, glance)):
			}
		}
		if w.stillTrue(time.Until(ends)) {
			ring(w.scene)
		}
	}
}
