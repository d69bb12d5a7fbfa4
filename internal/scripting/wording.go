package scripting

// A Wording is how much is explained.
type Wording string

// The wordings, which package narrator explains.
const (
	Auto  Wording = "auto"
	Full  Wording = "full"
	Brief Wording = "brief"
	Calls Wording = "calls"
)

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
