package narrator

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"deceivers/internal/scripting"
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

	// Sentence is the whole of what is said, on each of the names and lines that are joined to make it.
	Sentence string `json:"sentence,omitempty"`
	// Caption is what a screen shows instead, on each cue of a sentence that is about a player whose name is not said.
	Caption string `json:"caption,omitempty"`

	Player string          `json:"player,omitempty"` // whose name it is
	Remark bool            `json:"remark,omitempty"` // it is there for colour, and instructs nobody
	Until  scripting.Until `json:"-"`

	Joined  bool `json:"-"` // it goes on with the sentence of the cue before
	OfEvent bool `json:"-"` // it tells a part of a story, or an award
}

func (c Cue) isName() bool { return c.Player != "" }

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
	for _, s := range tl.sentences() {
		cue := s[0]
		if len(s) > 1 {
			cue.Text = cue.Sentence
			cue.Length = s[len(s)-1].End() - cue.Start
			if !slices.ContainsFunc(s, Cue.isName) {
				cue.ID = s[1].ID // the first is a role's name
			}
		}
		cues = append(cues, cue)
	}
	return cues
}

// sentences groups the cues that are joined. Any other is alone.
func (tl Timeline) sentences() (all [][]Cue) {
	for rest := tl.Cues; len(rest) > 0; {
		n := 1
		if rest[0].Sentence != "" {
			n = min(2, len(rest))
		}
		for n < len(rest) && rest[n].Joined {
			n++
		}
		all = append(all, rest[:n])
		rest = rest[n:]
	}
	return all
}

// sentenceOf spells joined cues. A name has no punctuation of its own.
func sentenceOf(cues []Cue) string {
	text := cues[0].Text
	for i := 1; i < len(cues); i++ {
		afterName := cues[i-1].isName()
		betweenNames := afterName && !cues[i].isName() && i+1 < len(cues) && cues[i+1].isName()
		switch {
		case betweenNames:
			text += " " + strings.TrimRight(cues[i].Text, ",.…")
		case afterName:
			text += ", " + cues[i].Text
		default:
			text += " " + cues[i].Text
		}
	}
	if cues[len(cues)-1].isName() || strings.HasSuffix(text, ",") { // as a role's name does
		return strings.TrimRight(text, ",.") + "."
	}
	return text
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
