package game

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"deceivers/internal/disk"
	"deceivers/internal/evening/settings"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/rules"
)

var saves = Saves{Store: &store.Memory{}}

var printed = Context{Roles: rules.PrintedRoles()}

func newGame(t *testing.T, names ...string) *Game {
	t.Helper()
	deck := testkit.Must(rules.PrintedRoles().PrintedDeck(len(names)))
	g := testkit.Must(saves.Open(filepath.Join(t.TempDir(), "game"), &Setup{Names: names, Deck: deck}))
	t.Cleanup(g.Close)
	return g
}

func enter(g *Game, commands string) {
	for command := range strings.SplitSeq(commands, ";") {
		testkit.Must(g.Enter(command, printed))
	}
}

// The file must open in every later release.
func TestASavedGameOfFormat1(t *testing.T) {
	g := testkit.Must(Saves{Store: disk.Store{}}.Read("testdata/format1.jsonl"))
	earlier := g.Matches()[0].View
	earlier.Seq = 0 // as the first release had it, by mistake
	got := testkit.Must(json.MarshalIndent(map[string]any{
		"public":    g.View(),
		"moderator": g.SecretView(),
		"earlier":   earlier,
		"settings":  g.Setup.Settings,
		"seed":      g.Seed(),
		"timer":     g.Timer.Left().Round(time.Minute).String(),
		"begun":     g.NightBegun,
	}, "", " "))
	// That release left a name uncorrected in the games before its correction.
	released := string(testkit.Must(os.ReadFile("testdata/format1.json")))
	if want := strings.Replace(released, `"Fay"`, `"Fay \u003cRay\u003e"`, 1); string(got)+"\n" != want {
		t.Errorf("got\n%s", got)
	}
}

func TestUndoAndRedoReachAnyDepthAcrossRestarts(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan")
	look := func() View { v := g.SecretView(); v.Seq = 0; return v }
	views := []View{look()}
	for _, command := range []string{"deal 1=killer 2=guest 3=thief 4=guest", "swap 1 3", "night", "murder b", "rename 1 Zed", "vote 3=3", "reveal c killer", "rematch", "night"} {
		enter(g, command)
		views = append(views, look())
	}
	step := func(command string, want View) {
		t.Helper()
		g.Close()
		g = testkit.Must(saves.Open(g.Path, nil))
		before := g.SecretView().Seq
		enter(g, command)
		if !reflect.DeepEqual(look(), want) || g.SecretView().Seq != before+1 {
			t.Fatalf("%s: got %+v, want %+v", command, g.SecretView(), want)
		}
	}
	for i := len(views) - 2; i >= 0; i-- {
		step("undo", views[i])
	}
	_, err := g.Enter("undo", printed)
	testkit.Refused(t, err, "nothing to undo")
	for _, want := range views[1:] {
		step("redo", want)
	}
	g.Close()
}

func TestCommandsAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"BANISH mary ann":                     `banish "Mary Ann"`,
		"banish 'Mary Ann'":                   `banish "Mary Ann"`,
		"banish “mary ann”":                   `banish "Mary Ann"`,
		"banish o’brien":                      `banish O'Brien`,
		"banish O'Brien":                      `banish O'Brien`,
		"vote sam = 2, SKIP=1":                `vote Sam=2 skip=1`,
		"vote s=3":                            `vote Sam=3`,
		`vote 1>skip o > m "sam">"Mary Ann"`:  `vote "Mary Ann">skip O'Brien>"Mary Ann" Sam>"Mary Ann"`,
		"leave sam gang leader":               "leave Sam gang-leader",
		`rename sam "<b a=\"1\">\\"`:          `rename Sam "<b a=\"1\">\\"`,
		"vote sam=1 Sam=2":                    "error: Sam is entered twice",
		"vote sam=two":                        `error: "two" is not a number`,
		"vote sam=2 1>skip":                   "error: write it like this",
		"vote":                                "error: write it like this",
		"skip it":                             "error: write it like this",
		"rename mary ann Annie":               "error: write it like this",
		`banish "Mary`:                        "error: a quote is opened",
		"banish " + strings.Repeat("a", 20e3): "error: the command is too long",
	} {
		g := newGame(t, "Mary Ann", "O'Brien", "Sam", "Dan")
		enter(g, "night;murder Dan")
		out, err := g.Enter(typed, printed)
		if why, refused := strings.CutPrefix(want, "error: "); refused {
			testkit.Refused(t, err, why)
		} else if out.Text != want {
			t.Errorf("%s: got %s, %v", typed, out.Text, err)
		}
		if replayed := testkit.Must(saves.Read(g.Path)); !reflect.DeepEqual(replayed.View(), g.View()) {
			t.Errorf("%s: the file replays as %+v", typed, replayed.View())
		}
	}
}

func TestQuoteSurvivesWords(t *testing.T) {
	texts := rapid.OneOf(rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune(`a "'“”‘\=>,`))))
	for seed := range 2000 {
		text := texts.Example(seed)
		if got, err := Words("x " + Quote(text)); len(got) != 2 || got[1].Text != text {
			t.Fatalf("%q: got %+v, %v", text, got, err)
		}
	}
}

func TestAnEntryThatCannotBeSavedChangesNothing(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan")
	before := g.SecretView()
	g.journal.Close()
	_, err := g.Enter("night", printed)
	testkit.Refused(t, err, "nothing was entered")
	if !reflect.DeepEqual(g.SecretView(), before) {
		t.Errorf("got %+v", g.SecretView())
	}
}

func TestATimerOutlivesAVoteThatIsUndoneButNotItsDay(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan", "Eve")
	enter(g, "night;murder Bob")
	testkit.Check(t, g.SetTimer(Timer{Paused: 90}))
	for _, step := range []struct {
		commands string
		left     float64
	}{{"banish Cat", 0}, {"undo", 90}, {"skip;reveal Bob guest;undo;undo", 90}, {"undo;redo", 90}, {"undo;murder Cat", 0}} {
		enter(g, step.commands)
		if g.Timer.Paused != step.left || testkit.Must(saves.Read(g.Path)).Timer != g.Timer {
			t.Errorf("after %s: %+v", step.commands, g.Timer)
		}
	}
}

func TestTheHistoryCountsAndDatesOnlyWhatIsPublic(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		saves := Saves{Store: &store.Memory{}, Folder: "games"}
		setup := Setup{
			Names: []string{"Ann", "Bob", "Cat", "Dan"},
			Deck:  testkit.Must(rules.PrintedRoles().PrintedDeck(4)),
		}
		older := testkit.Must(saves.Open("games/b.jsonl", &setup))
		enter(older, "night;murder Bob;undo;redo;banish Cat;reveal Cat killer;rematch")
		time.Sleep(time.Millisecond)
		testkit.Must(saves.Open("games/a.jsonl", &setup))
		history := func() (all []Match) {
			games, _ := saves.Games(saves.Paths())
			for _, g := range games {
				all = append(all, g.Matches()...)
			}
			return all
		}
		before := history()
		time.Sleep(time.Minute)
		enter(older, "deal 1=killer 2=guest 3=guest 4=guest;swap none;undo")
		if got := fmt.Sprint(
			before[0].Seq,
			before[1].Seq,
			before[2].Seq,
		); got != "0 6 7" ||
			!reflect.DeepEqual(history(), before) {
			t.Errorf("got %+v, then %+v", before, history())
		}
	})
}

func TestAStateNeverChanges(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan")
	enter(g, "night;murder Bob;banish Cat;reveal Cat killer")
	kept := g.State
	view := g.SecretView()
	enter(g, "undo;undo;banish Dan;rename Ann Zed")
	testkit.Check(t, g.Set(testkit.Must(settings.Parse(settings.Pace, "fast"))))
	if !reflect.DeepEqual(kept.SecretView(), view) || kept.Setup.Settings.Has(settings.Pace) {
		t.Errorf("got %+v with %v", kept.SecretView(), kept.Setup.Settings)
	}
}
