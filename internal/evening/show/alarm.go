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
	for _, w := range due {
		if !waitUntil(ctx, ends.Add(-w.left)) {
			return
		}
		if w.stillTrue(time.Until(ends)) {
			ring(w.scene)
		}
	}
}

// AtEachStretch calls next whenever a [Browser] has to be told of a long timer again, until ctx ends.
// It returns at once.
func AtEachStretch(ctx context.Context, ends time.Time, next func()) {
	go func() {
		for time.Until(ends) > longestTrack {
			left := (time.Until(ends) - 1).Truncate(stretch)
			if !waitUntil(ctx, ends.Round(0).Add(-left)) {
				return
			}
			next()
		}
	}()
}

// waitUntil reports whether the time has come, rather than the end of ctx.
func waitUntil(ctx context.Context, then time.Time) bool {
	// Go's own timers stand still while a laptop sleeps, so this keeps looking at the wall clock.
	const glance = 250 * time.Millisecond
	for time.Until(then) > 0 {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(min(time.Until(then), glance)):
		}
	}
	return true
}
