package game

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/testkit"
	"deceivers/rules"
)

func TestTheScoreFollowsAPerson(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan", "Eve", "Fay")
	enter(g, "night;murder Bob;banish Cat;reveal Cat killer;reveal Dan lawyer;centre gang-leader")
	enter(g, "rematch Gus fay Eve Dan Cat Bob Anne;rename Bob Rob;night;murder Gus;banish Eve;reveal Eve gang-leader")
	enter(g, "rematch Ann Rob Cat Dan;night;murder Ann;banish Rob;reveal Rob guest;reveal Ann thief;rematch")
	want := "[{Ann 2 1 0} {Eve 2 2 0} {Fay 2 1 0} {Anne 1 0 0} {Cat 3 0 1} {Dan 3 0 1} {Gus 1 0 0} {Rob 3 1 0}]"
	for _, state := range []State{g.State, testkit.Must(saves.Read(g.Path))} {
		got := strings.Split(strings.Trim(fmt.Sprint(state.Score()), "[{}]"), "} {")
		if wanted := strings.Split(
			strings.Trim(want, "[{}]"),
			"} {",
		); got[0] != "Eve 2 2 0" ||
			!slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(wanted))) {
			t.Errorf("got %v", got)
		}
	}
	if !g.Unplayed() {
		t.Error("the last rematch never began")
	}
}

func TestARematchSaysWhichCardsChange(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan")
	for _, step := range [][2]string{
		{"rematch A B C D E F G", "[Add to the cards: Defense Lawyer, Private Investigator, Hotel Guest.]"},
		{"rematch A, B, C, D and E", "[Take out: Private Investigator, Hotel Guest.]"},
		{"rematch E D C B A", "[]"},
	} {
		enter(g, step[0])
		if fmt.Sprint(g.News()) != step[1] {
			t.Errorf("%s: got %v", step[0], g.News())
		}
	}
	enter(g, "leave C guest")
	if here, home := g.Staying(); fmt.Sprint(here, home) != "[E D B A] [C]" {
		t.Errorf("got %v and %v", here, home)
	}
	enter(g, "rematch")
	if len(g.Table().Living()) != 5 {
		t.Error("a bare rematch has everyone")
	}
}

func TestTheEndingAsksOnlyForCardsThatMatter(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan", "Eve")
	enter(g, "night;murder Bob;banish Cat;reveal Cat guest;reveal Bob guest;night;murder Dan;skip;reveal Dan thief")
	for _, step := range [][2]string{{"rename Ann Anne", "killer [0 4] "}, {"reveal Eve killer", "lawyer [0] Eve, and perhaps others"}, {"centre lawyer", " [] Eve"}} {
		enter(g, step[0])
		u, _ := g.Unsettled()
		if got := fmt.Sprintf("%s %v %s", u.Card.ID, u.Seats, g.View().WinnerNames()); got != step[1] {
			t.Errorf("after %s: %s", step[0], got)
		}
	}
}

func TestADisprovedRecordNamesNobody(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan", "Eve")
	enter(
		g,
		"deal Ann=killer Bob=guest Cat=thief Dan=guest Eve=lawyer;night;murder Bob;banish Ann;reveal Ann guest;reveal Bob guest",
	)
	enter(g, "night;murder Cat;skip;reveal Cat thief")
	if v := g.SecretView(); v.Winners != nil || strings.Contains(fmt.Sprint(v.Recap), "murdered by") ||
		v.Winner == nil {
		t.Errorf("got %+v", v)
	}
}

func TestWhatTheRecordRulesOutIsDoubted(t *testing.T) {
	night := Night{Swappers: []rules.RoleID{rules.Thief}, SkullFirst: true}
	for commands, want := range map[string]string{
		"swap Cat Dan":                  "",
		"swap Bob Dan":                  "neither Bob nor Dan",
		"swap none;night;murder Ann":    "Ann was tonight's Killer",
		"swap Cat Ann;night;murder Dan": "",
		"swap Cat Dan;night;murder Dan": "Dan's card was swapped",
	} {
		g := newGame(t, "Ann", "Bob", "Cat", "Dan")
		enter(g, "deal Ann=killer Bob=guest Cat=thief Dan=guest;"+commands)
		if got := g.Doubt(
			night,
		).String(); !strings.Contains(got, want) || want == "" && got != "" ||
			!g.Doubt(Night{AnySwap: true, AnySkull: true}).IsZero() {
			t.Errorf("%s: got %q", commands, got)
		}
	}
}

func TestTheGamesWordsNeverLoseToTheStartOfAName(t *testing.T) {
	for commands, want := range map[string]string{
		"murder no": "murder none", "murder nobody": "murder none", "murder no one": "murder none", "murder bob.": "murder Bob", "murder nor": "murder Nora",
		"murder none;banish skip": "skip", "murder none;banish skipp": "banish Skipper", "murder none;banish tie": "split",
		"murder none;vote Cat 3 skip 2": "vote Cat=3 skip=2", "murder none;vote 3 Cat, 2 skip": "vote Cat=3 skip=2", "murder none;vote Cat:3 Skipper:2.": "vote Cat=3 Skipper=2",
		"note bob isn't safe": `note Bob "isn't safe"`,
	} {
		g := newGame(t, "Skipper", "Nora", "Bob", "Cat", "Tiernan")
		out := Outcome{}
		for command := range strings.SplitSeq("night;"+commands, ";") {
			out = testkit.Must(g.Enter(command, printed))
		}
		if out.Text != want {
			t.Errorf("%s: got %s", commands, out.Text)
		}
	}
}

func TestQuotedNamesAreReadAsTheyAre(t *testing.T) {
	odd := []string{
		"Mary Ann",
		"Tom and Jerry",
		"a,b",
		`say "hi"`,
		"1. Bob",
		"x=y",
		"Eve.",
		"Tom?",
		"@Raj",
		"Tom+1",
		"a@b.org",
	}
	if got := testkit.Must(Names(QuoteNames(odd))); !slices.Equal(got, odd) {
		t.Errorf("got %q", got)
	}
}

func TestUndoSaysWhatItUndidAndKeepsACorrectedName(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan")
	enter(g, "night;murder Bob;rename Bob Rob")
	undo, _ := g.Undo()
	out := testkit.Must(g.Apply(undo, printed))
	if p := g.View().Players[1]; out.Told.String() != "Undone: Bob was murdered." || p.Name != "Rob" || !p.Alive {
		t.Errorf("%s, and then %+v", out.Told, p)
	}
	enter(g, "redo")
	if p := testkit.Must(saves.Read(g.Path)).View().Players[1]; p.Name != "Rob" || p.Alive {
		t.Errorf("got %+v", p)
	}
}

func TestNotesAreSecretAndASparedPlayerStays(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan", "Eve")
	enter(g, "night;murder Bob;banish Cat")
	before := g.View()
	enter(g, "note Cat is protected")
	if !reflect.DeepEqual(g.View(), before) || g.SecretView().Players[2].Note != "is protected" {
		t.Errorf("got %+v", g.View())
	}
	enter(g, "spare Cat")
	if !g.View().Players[2].Alive || g.Public().Phase != rules.Victim {
		t.Errorf("got %+v", g.View())
	}
}
