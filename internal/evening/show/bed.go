package show

import (
	"fmt"
	"time"

	"github.com/gopxl/beep/v2/effects"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
	"deceivers/narrator"
)

// A bed is the music that a discussion has while nothing is said.
type bed struct {
	stage *stage.Stage // nil when there is none
	ends  time.Time    // of a running timer
}

func (b bed) key() string {
	if b.stage == nil {
		return ""
	}
	return fmt.Sprint(b.ends.UnixNano(), b.stage.Signature())
}

// left is 0 without a running timer.
func (b bed) left() time.Duration {
	if b.ends.IsZero() {
		return 0
	}
	return time.Until(b.ends)
}

// Underlay keeps a discussion's music going between shows. Call it after every
// change, with the zero time when no timer runs.
func (p *Performer) Underlay(s *stage.Stage, discussing bool, ends time.Time) {
	p.bed = (bed{s, ends})
	if !discussing || !s.HasBed() || p.bed.left() < 0 {
		p.bed = bed{}
	}
	wanted := p.bed.key()
	if p.Outlet != settings.Speaker || p.now != nil {
		wanted = ""
	}
	switch {
	case wanted == p.underlaid:
	case wanted != "": // a device that fails is reported by the next show
		p.player.Play(
			p.Device,
			effects.Transition(s.Bed(p.bed.left()), audio.Rate/3, 0, 1, effects.TransitionLinear),
			settings.LongestTimer,
		)
	case p.now == nil:
		p.player.Stop()
	}
	p.underlaid = wanted
}

// A Bed is the calm music, for a browser to play round and round. Its last half minute is in the timer's Track.
type Bed struct {
	Key   string  `json:"key"`
	Until float64 `json:"until,omitempty"` // in seconds from now

	Track *Track `json:"-"`
}

// Bed is nil while a browser should not be playing one.
func (p *Performer) Bed() *Bed {
	left := p.bed.left()
	if p.bed.stage == nil || p.Outlet != settings.Browser || left != 0 && left <= stage.HurryTime {
		return nil
	}
	t := newTrack(0, part{0, Show{Timeline: narrator.Timeline{Length: pack.Period}, stage: p.bed.stage, loop: true}})
	return &Bed{t.Key, max(left-stage.HurryTime, 0).Seconds(), &t}
}

// hurrying lays the timer's last half minute of music round its warnings, which start at end less their time.
func (p *Performer) hurrying(parts []part, end narrator.Samples) []part {
	const lastWarning = 10 * time.Second
	if p.bed.stage == nil {
		return parts
	}
	free := narrator.Samples(0)
	var all []part
	for _, next := range parts {
		from := max(free, end-narrator.SamplesIn(stage.HurryTime))
		if next.start > from {
			all = append(
				all,
				part{
					from,
					Show{
						Timeline: narrator.Timeline{Length: next.start - from},
						stage:    p.bed.stage,
						left:     (end - from).Duration(),
						bare:     true,
					},
				},
			)
		}
		if left := (end - next.start).Duration(); left > 0 && left <= lastWarning+time.Second &&
			isWarning(next.show.scene) {
			next.show.left = left
		}
		all = append(all, next)
		free = next.start + next.show.Timeline.Length
	}
	return all
}
