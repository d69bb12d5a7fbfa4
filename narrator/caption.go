package narrator

import (
	"cmp"
	"slices"
	"strings"
)

// An unsaidName is one that a step could not say. A screen shows it all the same.
type unsaidName struct {
	player string
	cue    int // the first that it may go with
}

// noteUnsaid takes all the players of a step that cannot say all. Those who are named after all are passed over later.
func (c *compiler) noteUnsaid(players []string, sayable int) {
	if sayable == len(players) || c.moment.EyesShut {
		return
	}
	for _, player := range players {
		c.unsaid = append(c.unsaid, unsaidName{player: player, cue: len(c.cues)})
	}
}

// unsaidFrom moves the names of cues that are being dropped to whatever takes their place.
func (c *compiler) unsaidFrom(cues int) []unsaidName {
	names := slices.Clone(c.unsaid)
	for i := range names {
		names[i].cue = min(names[i].cue, cues)
	}
	return names
}

// caption adds each name to the first sentence that was said in its place.
func caption(cues []Cue, unsaid []unsaidName) {
	end := 0
	for _, s := range (Timeline{Cues: cues}).sentences() {
		end += len(s)
		if s[0].Kind != Say || s[0].Remark {
			continue
		}
		var names []string
		for len(unsaid) > 0 && unsaid[0].cue < end {
			player := unsaid[0].player
			unsaid = unsaid[1:]
			isSaid := slices.ContainsFunc(s, func(c Cue) bool { return c.Player == player })
			if !isSaid && !slices.Contains(names, player) {
				names = append(names, player)
			}
		}
		for i := 0; i < len(s) && names != nil; i++ {
			s[i].Caption = cmp.Or(s[i].Sentence, s[i].Text) + " (" + strings.Join(names, ", ") + ")"
		}
	}
}
