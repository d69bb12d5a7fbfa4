package show

import (
	"time"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/narrator"
)

// A timerTrack runs from the scene that was playing when it was made to the call of time.
type timerTrack struct {
	track Track
	begun time.Time // when its start was, by the wall clock
}

// newTimerTrack lays out the rest of a timed discussion. Playing is nil in silence. With nothing to say, it returns nil.
func newTimerTrack(d Discussion, playing *Progress) *timerTrack {
	var parts []Part
	var elapsed time.Duration
	if playing != nil {
		parts = append(parts, showPart(playing.Show))
		elapsed = time.Duration(playing.Position * float64(time.Second))
	}
	left := d.left()
	call := narrator.SamplesIn(elapsed + left)
	parts = append(parts, warningParts(d, left, call)...)
	if parts == nil {
		return nil
	}
	if d.hasMusic() {
		parts = withHurry(parts, d.Stage, call)
	}
	track := newTrack(parts...)
	track.Timed = true
	track.Call = call.Seconds()
	return &timerTrack{track: track, begun: time.Now().Round(0).Add(-elapsed)}
}

// warningParts places the warnings that are still to come before the call of time.
func warningParts(d Discussion, left time.Duration, call narrator.Samples) (parts []Part) {
	for _, w := range warningsWithin(left) {
		s, err := New(d.Stage, settings.Browser, stage.At(w.scene, d.Table), d.Seed)
		if err != nil {
			continue // the alarm reports a scene that fails
		}
		p := showPart(s)
		p.Start = call - narrator.SamplesIn(w.left)
		if d.hasMusic() && w.left > 0 && w.left < stage.HurryTime {
			p = p.with(d.Stage, musicPart(d.Stage, w.left, p.length))
		}
		parts = append(parts, p)
	}
	return parts
}

// withHurry fills the gaps in the last half minute with music.
func withHurry(parts []Part, s *stage.Stage, call narrator.Samples) (all []Part) {
	gap := max(call-narrator.SamplesIn(stage.HurryTime), 0) // where the next one may begin
	for _, next := range parts {
		if next.Start > gap {
			music := musicPart(s, (call - gap).Duration(), next.Start-gap)
			music.Start = gap
			all = append(all, music)
		}
		all = append(all, next)
		gap = max(gap, next.end())
	}
	return all
}

// current returns the track with its position now, or nil once it has run out.
func (t *timerTrack) current() *Track {
	track := t.track
	track.Position = time.Since(t.begun).Seconds()
	if track.Position >= track.length().Seconds() {
		return nil
	}
	return &track
}
