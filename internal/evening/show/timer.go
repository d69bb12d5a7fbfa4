package show

import (
	"time"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/scene"
	"deceivers/narrator"
)

// A page holds a track in memory, at about 3 MB a minute. So that of a longer timer has only so much of it,
// and is made again at each stretch.
const (
	longestTrack = 10 * time.Minute
	stretch      = longestTrack / 2
)

// A timerTrack runs from the scene that was playing when it was made to the call of time, if that is near enough.
type timerTrack struct {
	track    Track
	warnings map[scene.ID]narrator.Samples // where each begins in it
	begun    time.Time                     // when its start was, by the wall clock
}

// newTimerTrack lays out the rest of a timed discussion. Playing is nil in silence.
// With no time left or nothing to say, it returns nil.
func newTimerTrack(d Discussion, playing *Progress) *timerTrack {
	left := d.left()
	if left <= 0 {
		return nil
	}
	var parts []Part
	var elapsed time.Duration
	if playing != nil {
		parts = append(parts, showPart(playing.Show))
		elapsed = time.Duration(playing.Position * float64(time.Second))
	}
	t := &timerTrack{warnings: map[scene.ID]narrator.Samples{}, begun: time.Now().Round(0).Add(-elapsed)}
	call := narrator.SamplesIn(elapsed + left)
	if left > longestTrack {
		parts = append(parts, restPart(narrator.SamplesIn(elapsed+longestTrack)))
	} else {
		parts = t.withWarnings(parts, d, left, call)
	}
	if parts == nil {
		return nil
	}
	t.track = newTrack(parts...)
	t.track.Timed = true
	t.track.Call = call.Seconds()
	return t
}

func (t *timerTrack) withWarnings(parts []Part, d Discussion, left time.Duration, call narrator.Samples) []Part {
	for _, w := range warningsWithin(left) {
		part, err := warningPart(d, w)
		if err != nil {
			continue // the alarm reports a scene that fails
		}
		part.Start = call - narrator.SamplesIn(w.left)
		t.warnings[w.scene] = part.Start
		parts = append(parts, part)
	}
	if d.hasMusic() {
		return withHurry(parts, d.Stage, call)
	}
	return parts
}

// restPart ends a track that has nothing to say yet. A locked phone keeps a page running for as long as that plays.
func restPart(start narrator.Samples) Part {
	p := newPart(narrator.Rate, nil).Silent()
	p.Start = start
	return p
}

func warningPart(d Discussion, w warning) (Part, error) {
	moment := d.Moment
	moment.Scene = string(w.scene)
	s, err := New(d.Stage, settings.Browser, moment, d.Seed)
	if err != nil {
		return Part{}, err
	}
	p := showPart(s)
	if d.hasMusic() && w.left > 0 && w.left < stage.HurryTime {
		p = p.with(d.Stage, musicPart(d.Stage, w.left, p.length))
	}
	return p, nil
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

// current returns the track with the place that the timer has come to in it.
func (t *timerTrack) current() Track {
	track := t.track
	track.Position = time.Since(t.begun).Seconds()
	return track
}
