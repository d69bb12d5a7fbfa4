package show

import (
	"time"

	"deceivers/narrator"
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
	Silent  State = "silent"  // it has been paused, cannot play without a tap, or is being closed
	Ended   State = "ended"
)

// News is what a report has brought to light.
type News struct {
	Cues       []narrator.Cue // that have begun since the last, even if the page passed them unseen
	Ended      bool           // the show has been heard to its end
	Noticeable bool           // a screen that runs on from its last frame would be wrong
}

const (
	// A page that has said nothing for this long is taken to have stopped. It may be closed, or only frozen.
	longestSilence = 2500 * time.Millisecond
	// A screen is not told of a correction smaller than this, in seconds.
	unnoticed = 0.3
	// pastTheEnd is further than any track goes.
	pastTheEnd = 24 * time.Hour
)

// A sighting is where a page last said that it was. The zero value is a page that has yet to start.
type sighting struct {
	state    State
	position narrator.Samples
	at       time.Time
}

func sightingOf(r Report) sighting {
	seconds := min(max(r.Position, 0), pastTheEnd.Seconds())
	if r.State == Ended {
		seconds = pastTheEnd.Seconds()
	}
	return sighting{state: r.State, position: narrator.Samples(seconds * narrator.Rate), at: time.Now()}
}

// isMoving reports whether the page can be taken to have played on since.
func (s sighting) isMoving() bool {
	return (s.state == Playing || s.state == Resumed) && time.Since(s.at) < longestSilence
}
