package narrator

import "time"

// A Wording is how much is explained.
type Wording string

// The wordings.
const (
	Auto  Wording = "auto" // Full in the first round of a table that is new to it, and otherwise Brief
	Full  Wording = "full"
	Brief Wording = "brief"
	Calls Wording = "calls" // only wakes each role, so it fits any ability
)

// Wordings lists every wording.
func Wordings() []Wording { return []Wording{Auto, Full, Brief, Calls} }

// in resolves Auto.
func (w Wording) in(round int) Wording {
	switch {
	case w != Auto && w != "":
		return w
	case round > 1:
		return Brief
	}
	return Full
}

// at is in, for a table that may have heard it all before.
func (w Wording) at(m Moment) Wording {
	if m.Familiar {
		return w.in(m.Table.Round + 1)
	}
	return w.in(m.Table.Round)
}

// spokenWordings are those that a script can ask about.
var spokenWordings = asStrings([]Wording{Full, Brief, Calls})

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
	Options    map[string]string // see [Script.Choose]; those left out have their default
	Seed       uint64            // picks takes and decoys, differently each round
	Remarks    Remarks
}

// No pace shortens a time to act below this.
const hurriedAct = 5 * time.Second

func (s Style) timeToAct(st step) time.Duration {
	switch {
	case st.exact:
		return st.time
	case s.ActionTime != 0:
		return s.ActionTime
	}
	shortest := min(st.time, hurriedAct)
	return max(s.Pace.stretch(st.time), shortest)
}

func (s Style) pause(st step) time.Duration { return max(s.Pace.stretch(st.time), st.atLeast) }
