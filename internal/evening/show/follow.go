package show

import (
	"time"

	"deceivers/internal/evening/settings"
	"deceivers/rules"
)

// A Report says where the page that plays a track has got to.
type Report struct {
	Track    int     `json:"track"`
	Position float64 `json:"position"` // in seconds
	State    State   `json:"state"`
}

// A State is what a page is doing with its track.
type State string

// The states.
const (
	Playing State = "playing"
	Resumed State = "resumed" // someone pressed Play on the device, which ends a pause
	Held    State = "held"    // someone pressed Pause on it, or a call came in
	Silent  State = "silent"  // it cannot play without a tap, or is being closed
	Missed  State = "missed"  // its browser stopped a timed track, and time ran out meanwhile
	Ended   State = "ended"
)

const (
	// browserGrace lets a page that started late, and then fell silent, finish first.
	browserGrace = 1500 * time.Millisecond
	// A night waits once its page has said nothing for this long. It may be closed, or only frozen.
	leaseTime = 2500 * time.Millisecond
)

// Follow sets the show's clock by a report, and says whether a screen would notice.
func (p *Performer) Follow(r Report) bool {
	if p.now == nil || p.now.Outlet != settings.Browser || p.timed != nil || p.track.ID != r.Track {
		return false
	}
	was, wasStill := p.player.Position()
	p.heard = time.Duration(min(max(r.Position, 0), time.Hour.Seconds()) * float64(time.Second))
	switch r.State {
	case Resumed, Held:
		p.paused = r.State == Held
	case Ended:
		p.heard = p.now.length() + browserGrace
		p.paused = false
	case Playing, Silent, Missed:
	}
	still := p.paused || r.State == Silent
	p.player.Seek(p.heard, still)
	if p.now.scene == string(rules.Night) {
		p.renewLease()
	}
	return still != wasStill || r.State != Playing || (was-p.heard).Abs() > 300*time.Millisecond
}

// renewLease stops the clock, back where the sound was last heard of, unless another report comes.
func (p *Performer) renewLease() {
	p.dropLease()
	var lease *time.Timer
	lease = time.AfterFunc(leaseTime, func() {
		p.Later(func() bool {
			_, still := p.player.Position()
			if p.lease != lease || still {
				return false
			}
			p.player.Seek(p.heard, true)
			return true
		})
	})
	p.lease = lease
}

func (p *Performer) dropLease() {
	if p.lease != nil {
		p.lease.Stop()
	}
	p.lease = nil
}
