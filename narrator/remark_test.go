package narrator_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"deceivers/internal/scripting"
	"deceivers/internal/testkit"
	"deceivers/narrator"
	"deceivers/rules"
)

// chatty has one take of every line, and can say any name but Xan.
type chatty struct{ steady }

func (chatty) Takes(line string) ([]narrator.Take, error) {
	return []narrator.Take{{Text: line, Length: 2 * narrator.Rate}}, nil
}

func (chatty) Name(player string) (string, narrator.Take, bool) {
	return player, narrator.Take{Text: player, Length: narrator.Rate}, player != "Xan"
}

func idsOf(tl narrator.Timeline) string {
	var ids []string
	for _, cue := range tl.Cues {
		if cue.Kind == narrator.Say {
			ids = append(ids, cue.ID)
		}
	}
	return strings.Join(ids, " ")
}

func scriptOf(text string) (*scripting.Script, error) {
	return scripting.Load(
		scripting.Cast{Roles: rules.PrintedRoles()},
		scripting.Source{Name: "own.yaml", Data: []byte(text)},
	)
}

const threeRemarks = `
scenes:
  count: [{remark: test}]
  time-up: [{remark: test, optional: yes}]
remarks:
  test:
    plain: yes
    particular: {if: {alive: 3, deaths: 2}}
    heavy: {if: {deaths: 2}, weight: 3}
    unfitting: {if: {alive: 4}, weight: 9}
`

// inTurn plays a scene so many times at one table, and returns what is said each time.
func inTurn(scene string, amount narrator.Remarks, games ...int) string {
	script := testkit.Must(scriptOf(threeRemarks))
	m := narrator.Moment{Scene: scene}
	m.Notes = scripting.Notes{Alive: 3, Deaths: 2}
	var said []string
	for _, game := range games {
		m.Notes.Game = game
		said = append(said, idsOf(testkit.Must(public(script).Compile(m, narrator.Style{Remarks: amount}, chatty{}))))
		for _, cue := range testkit.Must(public(script).Compile(m, narrator.Style{}, chatty{})).Cues {
			m.Heard = m.Heard.With(scripting.Remark{Line: cue.ID, Take: cue.Take}, game)
		}
	}
	return strings.Join(said, ",")
}

func TestWhichRemarkIsChosen(t *testing.T) {
	for _, c := range [][2]string{
		{inTurn("count", narrator.AllRemarks, 1, 1, 1, 1, 1), "heavy,particular,plain,heavy,particular"},
		{inTurn("time-up", narrator.AllRemarks, 1, 1, 2, 3, 4, 4, 4), "heavy,particular,plain,,heavy,particular,"},
		{inTurn("count", narrator.FewerRemarks, 1, 1, 1), "heavy,particular,"},
		{inTurn("time-up", narrator.FewerRemarks, 1), ""},
		{inTurn("count", narrator.NoRemarks, 1), ""},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestAScriptAddsReplacesAndSilencesRemarks(t *testing.T) {
	m := narrator.Moment{Scene: "taken", Card: rules.Guest}
	m.Players = []string{"Xan"}
	for text, want := range map[string]string{
		"remarks: {take: {mine: {if: {card: guest}}}}":        "vote.taken mine",
		"remarks: {take: {remark.take: {if: {card: thief}}}}": "vote.taken",
		"remarks: {take: {remark.take: no, mine: yes}}":       "vote.taken mine",
		"remarks: {take: no}":                                 "vote.taken",
		"remarks: {murder: no}":                               "vote.taken remark.take",
		"remarks: no":                                         "vote.taken",
	} {
		tl := testkit.Must(public(testkit.Must(scriptOf(text))).Compile(m, narrator.Style{}, chatty{}))
		if got := idsOf(tl); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestMistakesWithNamesAndRemarks(t *testing.T) {
	const atNight = "no name is spoken while eyes are shut"
	for text, complaint := range map[string]string{
		"scenes: {dusk: [{name: player}]}":                                      atNight,
		"scenes: {wake-everyone: [{name: victim}], night: [{say: dusk.sleep}]}": atNight,
		"scenes: {house-roles: [{play: game-story}]}":                           atNight,
		"scenes: {dusk: [{first-of: [{name: winners}, []], if: {night: 9}}]}":   atNight,
		"scenes: {count: [{role: thief, steps: [{name: player}]}]}":             atNight,
		"abilities: {odd: {about: Odd, steps: [{name: player}]}}":               atNight,
		"scenes: {count: [{role: thief, steps: [{remark: dusk}]}]}":             "cannot be part of a turn",
		"scenes: {count: [{first-of: [{play: thief}]}]}":                        "a turn cannot be inside first-of",
		"scenes: {count: [{remark: murdr}]}":                                    `did you mean "murder"`,
		"scenes: {count: [{first-of: []}]}":                                     "needs a list of alternatives",
		"scenes: {count: [{for-each: event}]}":                                  "nothing to play",
		"scenes: {count: [{say: vote.count, and: list.and}]}":                   "go with name",
		"remarks: {murdr: {mine: yes}}":                                         `did you mean "murder"`,
		"remarks: {murder: {mine: {weight: lots}}}":                             "whole number",
		"remarks: {murder: {mine: {if: {vote: unanimus}}}}":                     `did you mean "unanimous"`,
	} {
		_, err := scriptOf(text)
		testkit.Refused(t, err, complaint)
	}
}

func TestNoNameIsSaidWhileEyesAreShut(t *testing.T) {
	m := narrator.Moment{Scene: "left", Table: night(6, 2).Table, Card: rules.Guest}
	m.Players = []string{"Ann"}
	for _, m.EyesShut = range []bool{false, true} {
		tl := testkit.Must(public(builtIn).Compile(m, narrator.Style{}, chatty{}))
		if strings.Contains(idsOf(tl), "Ann") == m.EyesShut {
			t.Errorf("with eyes shut %v: %s", m.EyesShut, idsOf(tl))
		}
	}
}

func TestWinnersAreCalledAllOnlyIfAllAreSaid(t *testing.T) {
	for _, c := range []struct {
		winners string
		open    bool
		want    string
	}{
		{"Ann", false, "winners.one Ann."},
		{"Ann Bob Cat", false, "winners.all Ann, Bob list.and Cat."},
		{"Ann Xan Cat", false, "winners.some Ann, Cat, winners.more.one"},
		{"Ann", true, ""},
		{"Xan", false, "winners.screen"},
	} {
		m := narrator.Moment{Scene: "game-winners"}
		m.Winners = strings.Fields(c.winners)
		m.WinnersOpen = c.open
		got := testkit.Must(public(builtIn).Compile(m, narrator.Style{}, chatty{})).At(narrator.Rate).Text
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.winners, got, c.want)
		}
	}
}

func TestALongStoryLosesItsQuietDaysFirst(t *testing.T) {
	m := narrator.Moment{Scene: "game-story"}
	for round := range 10 {
		name := fmt.Sprint("P", round)
		victim := scripting.Event{Kind: scripting.Murdered, Players: []string{name}, Card: rules.Guest}
		swap := scripting.Event{Kind: scripting.Swapped, Players: []string{"A", "B"}}
		m.Story = append(m.Story, swap, victim, scripting.Event{Kind: scripting.NobodyLeft})
	}
	m.Story = append(m.Story, scripting.Event{Kind: scripting.NeverCaught})
	tl := testkit.Must(public(builtIn).Compile(m, narrator.Style{Pace: narrator.Slow}, chatty{}))
	ids := idsOf(tl)
	if tl.Length.Duration() > time.Minute || strings.Count(ids, "tale.murder") != 10 ||
		strings.Contains(ids, "tale.skip") || !strings.HasSuffix(ids, "tale.killer.unnamed") {
		t.Errorf("in %v: %s", tl.Length.Duration(), ids)
	}
}

func TestWhatIsCarriedOverWhenASceneIsCutOff(t *testing.T) {
	table := night(6, 1).Table
	table.Phase = rules.Victim
	m := narrator.Moment{Scene: "banished-card", Table: table, Card: rules.Thief}
	m.Victim = "Ann"
	compile := func(m narrator.Moment) narrator.Timeline {
		return testkit.Must(public(builtIn).Compile(m, narrator.Style{}, chatty{}))
	}
	cut := compile(m)
	next := compile(narrator.Moment{Scene: "count", Table: table})
	inRemark := cut.Cues[1].Start + narrator.Rate
	for _, c := range []struct {
		at    narrator.Samples
		least scripting.Until
		want  string
	}{
		{0, scripting.UntilAnswered, "shown.thief victim.named Ann victim.skull "},
		{0, scripting.UntilNight, "shown.thief victim.skull "},
		{0, scripting.UntilHeard, "victim.skull "},
		{inRemark, scripting.UntilNight, "victim.skull "},
		{cut.Cues[3].Start, scripting.UntilAnswered, "victim.named Ann victim.skull "},
		{cut.Length, scripting.UntilAnswered, ""},
	} {
		tl := next.After(cut, c.at, c.least)
		if got := idsOf(tl); got != c.want+idsOf(next) {
			t.Errorf("at %v, until %s: got %q", c.at.Duration(), c.least, got)
		}
		for i, cue := range tl.Cues[1:] {
			if cue.Start < tl.Cues[i].End() || cue.End() > tl.Length {
				t.Errorf("%+v is out of place", cue)
			}
		}
	}
	if dusk := compile(night(6, 2)).After(cut, 0, scripting.UntilAnswered); strings.Contains(idsOf(dusk), "Ann") {
		t.Errorf("a name has led into the night: %s", idsOf(dusk))
	}
}

func TestFallbacksAreOnlyLinesThatAFullVoiceNeverSays(t *testing.T) {
	fallbacks := builtIn.FallbackLines()
	for line, want := range map[string]bool{
		"day.murder": true, "end.farewell": true, "murder.unnamed": false, "victim.shown": false, "card.other": false,
	} {
		if slices.Contains(fallbacks, line) != want {
			t.Errorf("%s: want %v", line, want)
		}
	}
}
