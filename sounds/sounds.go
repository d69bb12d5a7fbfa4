// Package sounds has the built-in narration packs, opens any pack, and gives a timeline as a [beep.Streamer].
//
// WebAssembly gets only [Pack], so that a page does not have to fetch every narrator.
package sounds

import (
	"slices"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
	"deceivers/narrator"
	"deceivers/rules"
)

// A Pack is a narrator: its recordings, script, ambience and music. It is a [narrator.Voice].
// It never changes, and is safe for concurrent use.
type Pack pack.Performer

func (p *Pack) performer() *pack.Performer { return (*pack.Performer)(p) }

// Roles returns the printed roles, and any house roles of the pack.
func (p *Pack) Roles() rules.Roles { return slices.Clone(p.performer().Pack().Roles) }

// Script loads the built-in scripts, with the pack's own over them.
func (p *Pack) Script() (*narrator.Script, error) {
	script, err := p.performer().Pack().Script()
	return (*narrator.Script)(script), err
}

// Takes implements [narrator.Voice].
func (p *Pack) Takes(line string) ([]narrator.Take, error) { return p.performer().Pack().Takes(line) }

// SoundLength implements [narrator.Voice].
func (p *Pack) SoundLength(sound string) (narrator.Samples, error) {
	return p.performer().Pack().SoundLength(sound)
}

// Stream mixes a timeline that was compiled with this pack as its voice. It is stereo, at [narrator.Rate].
// If a recording cannot be played, the stream ends early, and its Err says why.
func (p *Pack) Stream(tl narrator.Timeline) beep.Streamer {
	return p.performer().Mix(audio.Full, tl).StreamFor(tl.Length)
}
