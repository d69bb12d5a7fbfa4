package narrator

import (
	"encoding/json"
	"time"

	"deceivers/rules"
)

// Rate is the number of samples in a second.
const Rate = 48000

// Samples is a time or a length. In JSON it is seconds.
type Samples int

// SamplesIn converts a duration, rounding down.
func SamplesIn(d time.Duration) Samples { return Samples(d.Microseconds() * Rate / 1e6) }

// Seconds converts to seconds.
func (s Samples) Seconds() float64 { return float64(s) / Rate }

// Duration converts to a duration.
func (s Samples) Duration() time.Duration { return time.Duration(s) * time.Second / Rate }

// MarshalJSON writes seconds.
func (s Samples) MarshalJSON() ([]byte, error) { return json.Marshal(s.Seconds()) }

// A Kind says what happens during a cue.
type Kind string

// The kinds of cue.
const (
	Say   Kind = "say"
	Act   Kind = "act"
	Pause Kind = "pause"
	Sound Kind = "sound"
)

// A Cue is one thing on a timeline.
type Cue struct {
	Kind   Kind         `json:"kind"`
	ID     string       `json:"id,omitempty"`   // of the line or sound
	Take   int          `json:"take,omitempty"` // of the line, from 1
	Role   rules.RoleID `json:"role,omitempty"` // whose turn it is
	Text   string       `json:"text,omitempty"`
	Start  Samples      `json:"start"`
	Length Samples      `json:"duration"`

	// Sentence is the whole of what is said, on both a role's name and the line that is joined to it.
	Sentence string `json:"sentence,omitempty"`
}

// End is the first sample after the cue.
func (c Cue) End() Samples { return c.Start + c.Length }

// A Timeline is a whole scene, with its cues in order of start. Only the
// warning inside a time to act overlaps another cue.
type Timeline struct {
	Length Samples `json:"duration"`
	Cues   []Cue   `json:"cues"`
	Seed   uint64  `json:"-"` // for this scene's ambience and decoys
	Moment Moment  `json:"-"` // that it was compiled for, which its music follows
}

// Script returns the cues with each joined sentence as one.
func (tl Timeline) Script() []Cue {
	var cues []Cue
	for i := 0; i < len(tl.Cues); i++ {
		cue := tl.Cues[i]
		if cue.Sentence != "" && i+1 < len(tl.Cues) {
			i++
			rest := tl.Cues[i]
			cue.ID = rest.ID
			cue.Text = cue.Sentence
			cue.Length = rest.End() - cue.Start
		}
		cues = append(cues, cue)
	}
	return cues
}

// At returns the sentence, time to act or pause that began last at or before t.
// Before the first, it is the zero Cue.
func (tl Timeline) At(t Samples) Cue {
	var now Cue
	for _, c := range tl.Script() {
		if c.Start <= t && c.Kind != Sound {
			now = c
		}
	}
	return now
}
