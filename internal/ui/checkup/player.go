package checkup

import (
	"sync"
	"time"

	"deceivers/internal/evening/show"
	"deceivers/internal/problem"
)

// A player offers the page a track through the same [show.Browser] as a game does. It is safe for concurrent use.
type player struct {
	mu      sync.Mutex
	output  show.Browser
	skipped time.Duration // of the track's start
	playing playing
	night   show.Part // for the page to mix, and not to play
}

// playing is what is known of the present track. The zero value is silence.
type playing struct {
	warning time.Time // when the timer's is due
	started bool      // the page has said that it plays
}

// A programme is a scene, a timer, or the one and then the other.
type programme struct {
	scene      *show.Show
	discussion show.Discussion
	skipped    time.Duration
}

func (p *player) play(next programme) {
	p.stop()
	p.mu.Lock()
	defer p.mu.Unlock()
	if next.scene != nil {
		p.output.Play(*next.scene)
	}
	p.output.Discuss(next.discussion)
	p.skipped = next.skipped
	if ends := next.discussion.Ends; !ends.IsZero() {
		p.playing.warning = ends.Add(-lastWarning - next.skipped)
	}
}

func (p *player) stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.output.Discuss(show.Discussion{})
	p.output.Stop()
	p.playing = playing{}
}

func (p *player) state() playing {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.playing
}

func (p *player) offer(night show.Part) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.night = night
}

// Track returns what the page is to play, or nil. Its ID is negative, so that it is never taken for a game's.
func (c *Checkup) Track() *show.Track {
	p := &c.player
	p.mu.Lock()
	defer p.mu.Unlock()
	track := p.output.Status().Track
	if track != nil {
		track.ID = -track.ID
		track.Position += p.skipped.Seconds()
	}
	return track
}

// Report takes the page's word of where that track has got to.
func (c *Checkup) Report(r show.Report) {
	p := &c.player
	p.mu.Lock()
	defer p.mu.Unlock()
	r.Track = -r.Track
	track := p.output.Status().Track
	if track != nil && track.ID == r.Track && (r.State == show.Playing || r.State == show.Ended) {
		p.playing.started = true
	}
	p.output.Report(r)
}

// Sound finds the part with this key, if it is playing or is to be mixed.
func (c *Checkup) Sound(key string) (show.Part, error) {
	playing := c.Track()
	c.player.mu.Lock()
	defer c.player.mu.Unlock()
	parts := []show.Part{c.player.night}
	if playing != nil {
		parts = append(parts, playing.Parts...)
	}
	for _, part := range parts {
		if part.Key == key && key != "" {
			return part, nil
		}
	}
	return show.Part{}, problem.NotFound.Errorf("there is no such sound now")
}
