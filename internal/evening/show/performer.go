package show

import (
	"slices"
	"time"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/evening/settings"
	"deceivers/internal/sound/player"
	"deceivers/narrator"
)

// A Performer plays one show at a time. Its caller does the locking, and
// nothing but Close waits for a device.
type Performer struct {
	Outlet settings.Outlet
	Device player.Device // for the Speaker
	// Later runs a change under the caller's lock. The change reports whether there was one.
	Later func(change func() bool)

	player    player.Player
	now       *Show
	paused    bool // by someone's wish, rather than for want of a page
	shows     int
	lastScene int // the last show that was no timer's warning

	bed       bed
	underlaid string // the key of the bed that the Speaker is playing

	// These are for the Browser.
	track Track // of now
	timed *timed
	heard time.Duration // where its page was, at the last report
	lease *time.Timer
}

// Begin plays a show in place of the last. Unless that is stopped or replaced,
// ended is called at its end, through Later.
func (p *Performer) Begin(s Show, ended func(error)) {
	p.dropLease()
	p.shows++
	p.now = &s
	p.paused = false
	s.ID = p.shows
	if !isWarning(s.scene) {
		p.lastScene = s.ID
	}
	var done <-chan error
	p.underlaid = ""
	switch s.Outlet {
	case settings.Speaker:
		if isWarning(s.scene) && p.bed.stage != nil {
			s.left = max(p.bed.left(), 0)
		}
		done = p.player.Play(p.Device, &unmixed{show: s}, s.length())
	case settings.Browser:
		p.track, done = s.Track(), p.player.Play(nil, nil, s.length()+browserGrace)
	default:
		done = p.player.Play(nil, nil, s.length())
	}
	go func() {
		err := <-done
		p.Later(func() bool {
			current := p.now == &s
			if current {
				p.now = nil
				ended(err)
			}
			return current
		})
	}()
}

// AtFirstTurn calls f, through Later, as the show that has just begun comes to wake its first role.
func (p *Performer) AtFirstTurn(f func()) {
	s := p.now
	i := slices.IndexFunc(s.Timeline.Cues, func(c narrator.Cue) bool { return c.Role != "" || c.Kind == narrator.Act })
	var watch func()
	watch = func() {
		p.Later(func() bool {
			if p.now != s {
				return false
			}
			if at, _ := p.player.Position(); at >= s.Timeline.Cues[i].Start.Duration() {
				f()
			} else {
				time.AfterFunc(100*time.Millisecond, watch)
			}
			return false
		})
	}
	if i >= 0 {
		time.AfterFunc(0, watch)
	}
}

// Stop ends the show, if there is one.
func (p *Performer) Stop() {
	if p.now != nil {
		p.lastScene = 0 // so a timed track is made again without it
	}
	p.now = nil
	p.underlaid = ""
	p.dropLease()
	p.player.Stop()
}

// Close waits until the device is free. It needs no lock.
func (p *Performer) Close() { p.player.Close() }

// Pause holds or continues the show, and reports whether there is one.
func (p *Performer) Pause(paused bool) bool {
	if p.now == nil {
		return false
	}
	p.player.Pause(paused)
	p.paused = paused
	if p.lease != nil {
		p.heard, _ = p.player.Position()
		p.renewLease()
	}
	return true
}

// Progress is nil between shows.
func (p *Performer) Progress() *Progress {
	if p.now == nil {
		return nil
	}
	at, paused := p.player.Position()
	return &Progress{*p.now, at.Seconds(), paused}
}

// unmixed puts off making the ambience until the device pulls, on its own goroutine.
type unmixed struct {
	show Show
	mix  beep.Streamer
}

func (u *unmixed) Stream(frames [][2]float64) (int, bool) {
	if u.mix == nil {
		u.mix, _ = u.show.Audio()
	}
	return u.mix.Stream(frames)
}

func (u *unmixed) Err() error {
	if u.mix == nil {
		return nil
	}
	return u.mix.Err()
}
