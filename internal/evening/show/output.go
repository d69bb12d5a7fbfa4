package show

import (
	"time"

	"deceivers/internal/evening/stage"
	"deceivers/internal/sound/player"
	"deceivers/narrator"
)

// An Output is somewhere that narration goes. It plays one show at a time.
// Its caller does the locking, and no method waits for a device.
type Output interface {
	// Play starts a show in place of the last.
	Play(Show)
	// Pause holds or continues the show, if there is one.
	Pause(paused bool)
	// Stop puts the show away, whether or not it has ended.
	Stop()
	// Discuss says that a discussion has begun or ended, or has another timer or narrator.
	Discuss(Discussion)
	Status() Status
}

// A Listener hears what becomes of the shows of a [Speaker] or a [Prompter]. It is called on other
// goroutines, and so may hear of a show that has been replaced since.
type Listener interface {
	// CueBegan is called for each cue in turn.
	CueBegan(show int, cue narrator.Cue)
	// Ended is a show's last event. Its error is nil if it was heard to the end.
	Ended(show int, err error)
}

// A Status is what an Output is doing.
type Status struct {
	Show  *Progress // nil in silence
	Track *Track    // for a browser to play
	Music *Music    // for a browser to play while nothing is said
}

// A Discussion is the table talking over a night. The zero value is none.
type Discussion struct {
	Stage  *stage.Stage
	Moment narrator.Moment // that the timer's warnings are played at, each with its own scene
	Seed   uint64
	Ends   time.Time // zero unless a timer is running
}

// SoundsLike reports whether an Output has no need to hear of the other one.
func (d Discussion) SoundsLike(other Discussion) bool {
	if d.Stage == nil || other.Stage == nil {
		return d.Stage == other.Stage
	}
	return d.Ends.Equal(other.Ends) && d.Stage.Signature() == other.Stage.Signature()
}

// left is 0 without a running timer, and negative once time is up.
func (d Discussion) left() time.Duration {
	if d.Ends.IsZero() {
		return 0
	}
	return time.Until(d.Ends)
}

func (d Discussion) hasMusic() bool {
	return d.Stage != nil && d.Stage.HasDiscussionMusic() && d.left() >= 0
}

// A performance is a show with its clock. The methods of a nil one do nothing.
type performance struct {
	show     Show
	playback *player.Playback
}

// perform tells the listener of a show's cues and its end, as the playback comes to them.
func perform(s Show, playback *player.Playback, listener Listener) *performance {
	go func() {
		for _, cue := range s.Timeline.Cues {
			if !playback.Reach(cue.Start.Duration()) {
				break
			}
			listener.CueBegan(s.ID, cue)
		}
		listener.Ended(s.ID, playback.Wait())
	}()
	return &performance{show: s, playback: playback}
}

func (p *performance) pause(paused bool) {
	if p != nil {
		p.playback.Pause(paused)
	}
}

func (p *performance) stop() {
	if p != nil {
		p.playback.Stop()
	}
}

func (p *performance) progress() *Progress {
	if p == nil {
		return nil
	}
	at, paused := p.playback.Position()
	return &Progress{Show: p.show, Position: at.Seconds(), Paused: paused}
}
