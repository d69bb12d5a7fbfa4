package narrator_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"deceivers/internal/scripting"
	"deceivers/internal/testkit"
	"deceivers/narrator"
	"deceivers/rules"
)

// withSheet is the built-in script under a character sheet, or under none.
func withSheet(turns string) *scripting.Script {
	if turns == "" {
		return builtIn
	}
	return testkit.Must(builtIn.Following(testkit.Must(builtIn.ParseSheet(turns))))
}

// said lists the lines of a moment, in order.
func said(script *scripting.Script, m narrator.Moment, style narrator.Style) []string {
	var lines []string
	for _, cue := range testkit.Must(public(script).Compile(m, style, steady{})).Cues {
		if cue.Kind == narrator.Say {
			lines = append(lines, cue.ID)
		}
	}
	return lines
}

// timeToCheck is the silence after the last line that has the table look at its cards.
func timeToCheck(tl narrator.Timeline) time.Duration {
	speech := slices.DeleteFunc(tl.Cues, func(c narrator.Cue) bool { return c.Kind != narrator.Say })
	var silence narrator.Samples
	for i, cue := range speech {
		if cue.ID == "dusk.check" || cue.ID == "dusk.brief" || cue.ID == "dusk.changed" {
			silence = speech[i+1].Start - cue.End()
		}
	}
	return silence.Duration()
}

func TestEveryNightLeavesTimeToCheckTheCard(t *testing.T) {
	for _, turns := range []string{
		"",
		"killer=skull",
		"thief=swap,killer=skull",
		"killer=skull:1s,thief=blind-swap:first,detective=skull-card",
		"killer=call,gang-leader=call",
	} {
		script := withSheet(turns)
		for _, wording := range narrator.Wordings() {
			for _, pace := range narrator.Paces() {
				for round := 1; round <= 4; round++ {
					style := narrator.Style{Wording: wording, Pace: pace, ActionTime: time.Second}
					tl := testkit.Must(public(script).Compile(night(7, round), style, steady{}))
					if got := timeToCheck(tl); got < 5*time.Second {
						t.Errorf("%q, %s, %s, night %d: %v", turns, wording, pace, round, got)
					}
				}
			}
		}
	}
}

func TestAPaceStretchesAPauseButNotBelowItsFloor(t *testing.T) {
	script := testkit.Must(load("scenes: {night: [{pause: 4s}, {pause: 4s, at-least: 4s}]}"))
	for pace, want := range map[narrator.Pace][2]float64{
		narrator.Fast:   {3, 4},
		narrator.Normal: {4, 4},
		narrator.Slow:   {6, 6},
	} {
		cues := testkit.Must(public(script).Compile(night(4, 1), narrator.Style{Pace: pace}, steady{})).Cues
		if got := [2]float64{cues[0].Length.Seconds(), cues[1].Length.Seconds()}; got != want {
			t.Errorf("%s: got %v, want %v", pace, got, want)
		}
	}
}

func TestTheTableIsToldWhenACardMayHaveChanged(t *testing.T) {
	thief := []rules.RoleID{rules.Thief}
	for name, c := range map[string]struct {
		turns         string
		wording       narrator.Wording
		round         int
		shown, before []rules.RoleID
		again         bool
		want          bool
	}{
		"the first night":                {round: 1},
		"the second night":               {round: 2, want: true},
		"in full":                        {round: 2, wording: narrator.Full, want: true},
		"a night begun again":            {round: 2, again: true},
		"the Thief was shown today":      {round: 3, shown: thief, want: true},
		"the Thief was shown before":     {round: 3, shown: thief, before: thief},
		"no turn swaps":                  {round: 2, turns: "killer=skull,thief=tap"},
		"another role swaps":             {round: 2, turns: "killer=skull,gang-leader=swap-others", want: true},
		"a role outside the deck swaps":  {round: 2, turns: "killer=skull,investigator=swap"},
		"after a first-night swap":       {round: 2, turns: "killer=skull,thief=swap:first", want: true},
		"a night after that":             {round: 3, turns: "killer=skull,thief=swap:first"},
		"a turn that is only called":     {round: 2, turns: "killer=skull,detective=call", want: true},
		"every turn is only called":      {round: 2, turns: "killer=skull,thief=tap", wording: narrator.Calls, want: true},
		"the first night, in calls only": {round: 1, wording: narrator.Calls},
	} {
		m := night(5, c.round, c.shown...)
		m.ShownLastNight = c.before
		m.Again = c.again
		lines := said(withSheet(c.turns), m, narrator.Style{Wording: c.wording})
		if slices.Contains(lines, "dusk.changed") != c.want {
			t.Errorf("%s: got %v", name, lines)
		}
	}
}

func TestAHouseTurnMaySwapUnlessItSaysWhatItDoes(t *testing.T) {
	for does, want := range map[string]bool{"": true, "{does: tap},": false} {
		script := testkit.Must(load("scenes: {turns: [{role: guest, steps: [" + does + "{act: 5}]}]}"))
		if lines := said(script, night(5, 2), narrator.Style{}); slices.Contains(lines, "dusk.changed") != want {
			t.Errorf("with %q: got %v", does, lines)
		}
	}
}

func TestWakeEveryoneIsTheEndOfTheNight(t *testing.T) {
	ids := func(m narrator.Moment) string {
		var all []string
		for _, cue := range testkit.Must(public(builtIn).Compile(m, narrator.Style{}, steady{})).Cues {
			all = append(all, cue.ID)
		}
		return strings.Join(all, " ")
	}
	for round, want := range map[int]string{1: "bell dawn.wake", 2: "bell dawn.brief"} {
		m := night(6, round)
		whole := ids(m)
		m.Scene = "wake-everyone"
		if alone := ids(m); alone != want || !strings.HasSuffix(whole, want) {
			t.Errorf("night %d is %q, and its end alone is %q", round, whole, alone)
		}
	}
}
