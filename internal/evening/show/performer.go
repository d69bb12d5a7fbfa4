package show

import (
	"time"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/sound/player"
)

// browserGrace lets a page that started late, and then fell silent, finish first.
const browserGrace = 1500 * time.Millisecond

// A Performer plays one show at a time. Its caller does the locking, and
// nothing but Close waits for a device.
type Performer struct {
	Outlet Outlet
	Device player.Device // for the Speaker

	player player.Player
	now    *Show
	shows  int
}

// Begin plays a show in place of the last. It calls ended, on another
// goroutine, however that comes about: see [Performer.End].
func (p *Performer) Begin(s Show, ended func(id int, err error)) {
	p.shows++
	p.now, s.ID = &s, p.shows
	var done <-chan error
	switch s.Outlet {
	case Speaker:
		done = p.player.Play(p.Device, &unmixed{show: s}, s.length())
	case Browser:
		done = p.player.Play(nil, nil, s.length()+browserGrace)
	default:
		done = p.player.Play(nil, nil, s.length())
	}
	go func() { ended(s.ID, <-done) }()
}

// End reports whether that show was still on, rather than stopped or replaced.
func (p *Performer) End(id int) bool {
	current := p.now != nil && p.now.ID == id
	if current {
		p.now = nil
	}
	return current
}

// Stop ends the show, if there is one.
func (p *Performer) Stop() {
	p.now = nil
	p.player.Stop()
}

// Close waits until the device is free. It needs no lock.
func (p *Performer) Close() { p.player.Close() }

// Pause holds or continues the show, and reports whether there is one.
func (p *Performer) Pause(paused bool) bool {
	if p.now != nil {
		p.player.Pause(paused)
	}
	return p.now != nil
}

// Progress is nil between shows.
func (p *Performer) Progress() *Progress {
	if p.now == nil {
		return nil
	}
	at, paused := p.player.Position()
	return &Progress{*p.now, at.Seconds(), paused}
}

// Follow sets the clock of a show to where the browser that plays it has got,
// and reports whether that show is on.
func (p *Performer) Follow(id int, at time.Duration, blocked bool) bool {
	if p.now == nil || p.now.ID != id || p.now.Outlet != Browser {
		return false
	}
	if at >= p.now.length() {
		at += browserGrace
	}
	_, paused := p.player.Position()
	p.player.Seek(max(at, 0), paused || blocked)
	return true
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
