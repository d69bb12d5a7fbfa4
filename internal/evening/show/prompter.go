package show

import "deceivers/internal/sound/player"

// A Prompter is the Output that makes no sound, and only keeps time for somebody who reads the captions aloud.
type Prompter struct {
	Listener Listener

	now *performance
}

// Play is part of [Output].
func (p *Prompter) Play(s Show) {
	p.now.stop()
	p.now = perform(s, player.Silent(s.length()), p.Listener)
}

// Pause is part of [Output].
func (p *Prompter) Pause(paused bool) { p.now.pause(paused) }

// Stop is part of [Output].
func (p *Prompter) Stop() {
	p.now.stop()
	p.now = nil
}

// Discuss does nothing, since a reader has no music.
func (*Prompter) Discuss(Discussion) {}

// Status is part of [Output].
func (p *Prompter) Status() Status { return Status{Show: p.now.progress()} }
