package stage_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/pack/check"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/narrator"
	"deceivers/rules"
)

func linesOf(tl narrator.Timeline) string {
	var ids []string
	for _, cue := range tl.Cues {
		if cue.Kind == narrator.Say && !cue.Remark {
			ids = append(ids, cue.ID)
		}
	}
	return strings.Join(ids[1:len(ids)-1], " ")
}

func TestTheNightFollowsTheSheet(t *testing.T) {
	const killer, brief = "killer.wake killer.sleep", "killer.brief killer.sleep.brief"
	for turns, want := range map[string][2]string{
		"killer=skull": {"dusk.sleep " + killer, "dusk.brief dusk.sleep " + brief},
		"Killer = skull; Gang Leader = call, PI: center card: first": {
			"dusk.skull.open dusk.role dusk.sleep " + killer + " name.gang-leader do.call name.gang-leader done name.investigator do.centre-card name.investigator done.cards",
			"dusk.brief dusk.changed dusk.skull.open.brief dusk.sleep " + brief + " name.gang-leader do.call name.gang-leader done.brief"},
		"thief=blind-swap,killer=skull,detective=two-centre-cards": {
			"dusk.skull dusk.role dusk.sleep thief.wake.blind thief.sleep " + killer + " detective.wake.centre detective.sleep",
			"dusk.brief dusk.changed dusk.skull.brief dusk.role dusk.sleep thief.brief.blind thief.sleep.brief " + brief + " detective.brief.centre detective.sleep.brief"},
		"lawyer=seen-by-killer:first,killer=skull,thief=see-killer": {
			"dusk.skull dusk.sleep name.lawyer do.seen-by-killer done.killer.eyes name.lawyer done.thumb " + killer + " name.thief do.see-killer done.killer.thumb name.thief done",
			"dusk.brief dusk.skull.brief dusk.sleep " + brief + " name.thief do.see-killer.brief done.killer.thumb name.thief done.brief"},
	} {
		s := fixture.Stage(fixture.Typed{settings.Turns: turns})
		for i, lines := range want {
			if got := linesOf(night(s, i+1, 1)); got != lines {
				t.Errorf("%s, night %d:\n got %s\nwant %s", turns, i+1, got, lines)
			}
		}
	}
}

func TestOurReadingAsASheetIsTheSameNight(t *testing.T) {
	for _, options := range []fixture.Typed{{}, {"option.killer": "last", "option.thief": "blind"}, {"option.lawyer": "first", "option.detective": "player"}} {
		for _, wording := range narrator.Wordings() {
			options[settings.Wording] = string(wording)
			plain := fixture.Stage(options)
			same := fixture.Stage(fixture.Typed{settings.Turns: plain.SheetText(), settings.Wording: string(wording)})
			for round := 1; round <= 2; round++ {
				if a, b := night(plain, round, 1), night(same, round, 1); !reflect.DeepEqual(a, b) {
					t.Errorf("%s: %s, and not %s", plain.SheetText(), linesOf(b), linesOf(a))
				}
			}
		}
	}
}

func TestEveryNarratorJoinsEveryNameToEveryAbility(t *testing.T) {
	testkit.TooHeavyToRace(t)
	for _, name := range fixture.Packs.Names() {
		base := fixture.Stage(fixture.Typed{settings.Pack: name, settings.ActionTime: "9s"})
		for _, a := range base.Script.Abilities() {
			s := testkit.Must(
				base.With(fixture.Typed{settings.Turns: "killer=skull,gang-leader=" + a.ID + ":2.5s"}.Choices()),
			)
			for round := 1; round <= 2; round++ {
				cues := slices.DeleteFunc(
					night(s, round, 1).Cues,
					func(c narrator.Cue) bool { return c.Role != rules.GangLeader },
				)
				gap := cues[1].Start - cues[0].End()
				whole := cues[0].Text + " " + cues[1].Text
				if gap.Seconds() > 0.15 || cues[1].Sentence != whole || !unicode.IsLower([]rune(cues[1].Text)[0]) ||
					cues[2].Length.Seconds() != 2.5 {
					t.Errorf("%s, %s: %+v", name, a.ID, cues)
				}
			}
		}
	}
}

func TestSheetsThatAreRefused(t *testing.T) {
	for turns, why := range map[string]string{
		"thief=swap": "has to place the skull", "killer=centre-card": "has to place the skull", "killer=skull:first": "has to place the skull", " , ": "has to place the skull",
		"killer=skull,thief=swap,thief=call": "two turns", "killer=skull,thief": "ROLE=ABILITY", "killer=skull,theif=swap": "thief", "killer=skull,thief=swop": "swap",
		"killer=skull:3min": "2min", "killer=skull:sometimes": "first, or a time", "killer=skull,guest=own": "no turn of its own", "killer=skull,lawyer-side=both": "killer or guests",
	} {
		asked, err := settings.Parse(settings.Turns, turns)
		if err == nil {
			_, err = fixture.Loader.Open(settings.Choices{}, asked)
		}
		testkit.Refused(t, err, why)
	}
}

func TestARememberedHouseRoleIsToldFromASlipOfThePen(t *testing.T) {
	for _, c := range []struct {
		remembered fixture.Typed
		isSlip     bool
	}{
		{fixture.Typed{settings.Turns: "killer=skull,ghost=own", settings.Deck: "killer,ghost,guest=5"}, false},
		{fixture.Typed{settings.Turns: "killer=skull,miller=own,thief=swap,chief=call"}, false},
		{fixture.Typed{settings.Turns: "killer=skull,theif=swap"}, true},
		{fixture.Typed{settings.Deck: "killer,thief,gest=5"}, true},
	} {
		s := testkit.Must(fixture.Loader.Open(c.remembered.Choices(), settings.Choices{}))
		_, err := s.OwnDeck()
		if isTold := err != nil || s.Warnings != nil; isTold != c.isSlip {
			t.Errorf("%v: %v, and %q", c.remembered, err, s.Warnings)
		}
	}
}

func TestASheetSaysWhetherItWonOverAScript(t *testing.T) {
	for script, want := range map[string]string{
		"scenes: {turns: [{play: thief}, {play: killer}]}":               "your turns win",
		"scenes: {night: [{play: killer}, {play: thief}], practice: []}": "the script wins",
	} {
		dir := testkit.WriteFiles(t, t.TempDir(), map[string]string{"s.yaml": script})
		s := fixture.Stage(fixture.Typed{settings.Script: filepath.Join(dir, "s.yaml"), settings.Turns: "killer=skull"})
		if thief := s.Sheet.Index(
			rules.Thief,
		) >= 0; !strings.Contains(fmt.Sprint(s.Warnings), want) ||
			thief != (want == "the script wins") {
			t.Errorf("%s: %q, and %s", script, s.Warnings, s.Sheet)
		}
	}
}

func TestAHouseRoleNeedsOnlyItsNameAndAPackCanAddAnAbility(t *testing.T) {
	tone := string(testkit.Tone(300, 1, 0.2).WAV())
	dir := testkit.WriteFiles(t, t.TempDir(), map[string]string{
		"pack.yaml":          "roles: {cook: {side: guests}}\nlines: {do.sniff: sniff the air.}",
		"script.yaml":        "abilities: {sniff: {about: Sniffs, steps: [{wake: do.sniff}, {act: 2}, {sleep: done}]}}",
		"clips/do.sniff.wav": tone,
	})
	asked := fixture.Typed{settings.Pack: dir, settings.Turns: "killer=skull,cook=sniff"}
	_, err := fixture.Loader.Open(settings.Choices{}, asked.Choices())
	testkit.Refused(t, err, "cannot call the cook until its name is recorded")
	testkit.WriteFiles(t, dir, map[string]string{"clips/name.cook.wav": tone})
	s := fixture.Stage(asked)
	cook, _ := s.Roles.Get("cook")
	if said := testkit.Must(s.Compile(stage.TurnOf(cook), 0)).Script()[0].Text; said != "cook, sniff the air." ||
		s.Warnings != nil {
		t.Errorf("got %q, and %q", said, s.Warnings)
	}

	elsewhere := testkit.Must(s.With(fixture.Typed{settings.Pack: "widow"}.Choices()))
	if elsewhere.Sheet.String() != "killer=skull" || elsewhere.Settings.Turns != asked[settings.Turns] ||
		elsewhere.Warnings != nil {
		t.Errorf("got %s, and %q", elsewhere.Sheet, elsewhere.Warnings)
	}
}

func TestARewordedTurnIsHeardInEveryWordingButCalls(t *testing.T) {
	dir := testkit.WriteFiles(t, t.TempDir(), map[string]string{
		"pack.yaml":             "lines: {lawyer.wake: Lawyer. See a card.}",
		"clips/lawyer.wake.wav": string(testkit.Tone(300, 1, 0.2).WAV()),
		"clips/dusk.skull.wav":  string(testkit.Tone(300, 1, 0.2).WAV()),
	})
	s := fixture.Stage(fixture.Typed{settings.Pack: dir})
	if got := linesOf(
		night(s, 2, 1),
	); !strings.Contains(
		got,
		"dusk.skull dusk.sleep killer.brief killer.sleep.brief lawyer.wake",
	) {
		t.Errorf("got %s", got)
	}
	if got := linesOf(
		night(testkit.Must(s.With(fixture.Typed{settings.Wording: "calls"}.Choices())), 2, 1),
	); !strings.Contains(
		got,
		"lawyer.call",
	) {
		t.Errorf("got %s", got)
	}
	if faults := fmt.Sprint(
		check.All(s.Pack),
	); !strings.Contains(
		faults,
		"same turn: lawyer.brief, lawyer.call, lawyer.sleep, lawyer.sleep.brief",
	) {
		t.Errorf("got %s", faults)
	}
}
