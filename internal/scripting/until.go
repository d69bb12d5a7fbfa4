package scripting

import "slices"

// An Until says how long a line is still worth saying, if the next entry cuts it off.
type Until string

// From the shortest to the longest.
const (
	UntilAnswered Until = "answered" // it asks for that entry
	UntilNight    Until = "night"    // the usual
	UntilHeard    Until = "heard"    // even the night waits for it
)

var untils = []Until{UntilAnswered, UntilNight, UntilHeard}

// Lasts reports whether u is at least so long.
func (u Until) Lasts(least Until) bool {
	if u == "" {
		u = UntilNight
	}
	return slices.Index(untils, u) >= slices.Index(untils, least)
}
