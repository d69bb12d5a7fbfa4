package narrator

import (
	"time"

	"deceivers/internal/scripting"
)

// A Wording is how much is explained.
type Wording = scripting.Wording

// The wordings.
const (
	Auto  = scripting.Auto // Full in the first round of a table that is new to it, and otherwise Brief
	Full  = scripting.Full
	Brief = scripting.Brief
	Calls = scripting.Calls // only wakes each role, so it fits any ability
)

// Wordings lists every wording.
func Wordings() []Wording { return []Wording{Auto, Full, Brief, Calls} }

// A Pace stretches pauses and times to act. The voice keeps its own speed.
type Pace string

// The paces.
const (
	Slow   Pace = "slow"
	Normal Pace = "normal"
	Fast   Pace = "fast"
)

// Paces lists every pace.
func Paces() []Pace { return []Pace{Slow, Normal, Fast} }

func (p Pace) stretch(d time.Duration) time.Duration {
	switch p {
	case Slow:
		return d * 3 / 2
	case Fast:
		return d * 3 / 4
	default:
		return d
	}
}

// A Style is how a table likes its narration. The zero value is the default.
type Style struct {
	Wording    Wording
	Pace       Pace
	ActionTime time.Duration     // replaces every time to act, unless zero
	Options    map[string]string // the script's own, by name; those left out have their default
	Seed       uint64            // picks takes and decoys, differently each round
	Remarks    Remarks
}

// No pace shortens a time to act below this.
const hurriedAct = 5 * time.Second

func (s Style) timeToAct(st scripting.Step) time.Duration {
	switch {
	case st.Exact:
		return st.Time
	case s.ActionTime != 0:
		return s.ActionTime
	}
	shortest := min(st.Time, hurriedAct)
	return max(s.Pace.stretch(st.Time), shortest)
}

func (s Style) pause(st scripting.Step) time.Duration {
	return max(s.Pace.stretch(st.Time), st.AtLeast)
}

func (s Style) choices() scripting.Choices {
	return scripting.Choices{Wording: s.Wording, Options: s.Options}
}
