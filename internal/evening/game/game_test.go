package game

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"deceivers/internal/testkit"
	"deceivers/rules"
)

func newGame(t *testing.T, names ...string) *Game {
	t.Helper()
	deck := testkit.Must(rules.PrintedRoles().PrintedDeck(len(names)))
	g := testkit.Must(Open(filepath.Join(t.TempDir(), "game"), &Setup{Names: names, Deck: deck}))
	t.Cleanup(g.Close)
	return g
}

func enter(g *Game, commands string) {
	for command := range strings.SplitSeq(commands, ";") {
		testkit.Must(g.Enter(command))
	}
}

// The file must open in every later release.
func TestASavedGameOfFormat1(t *testing.T) {
	g := testkit.Must(Read("testdata/format1.jsonl"))
	got := testkit.Must(json.MarshalIndent(map[string]any{
		"public": g.Public(), "moderator": g.Moderator(), "earlier": g.Matches()[0].View,
		"settings": g.Setup.Settings, "seed": g.Seed(), "timer": g.Timer().Left().Round(time.Minute).String(), "begun": g.NightBegun(),
	}, "", " "))
	if want := testkit.Must(os.ReadFile("testdata/format1.json")); string(got)+"\n" != string(want) {
		t.Errorf("got\n%s", got)
	}
}

func TestUndoAndRedoReachAnyDepthAcrossRestarts(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan")
	look := func() View { v := g.Moderator(); v.Seq = 0; return v }
	views := []View{look()}
	for _, command := range []string{"deal 1=killer 2=guest 3=thief 4=guest", "swap 1 3", "night", "murder b", "rename 1 Zed", "vote 3=3", "reveal c killer", "rematch", "night"} {
		enter(g, command)
		views = append(views, look())
	}
	step := func(command string, want View) {
		t.Helper()
		g.Close()
		g = testkit.Must(Open(g.Path, nil))
		before := g.Moderator().Seq
		if enter(g, command); !reflect.DeepEqual(look(), want) || g.Moderator().Seq != before+1 {
			t.Fatalf("%s: got %+v, want %+v", command, g.Moderator(), want)
		}
	}
	for i := len(views) - 2; i >= 0; i-- {
		step("undo", views[i])
	}
	_, err := g.Enter("undo")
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
		out, err := g.Enter(typed)
		if why, refused := strings.CutPrefix(want, "error: "); refused {
			testkit.Refused(t, err, why)
		} else if out.Text != want {
			t.Errorf("%s: got %s, %v", typed, out.Text, err)
		}
		if replayed := testkit.Must(Read(g.Path)); !reflect.DeepEqual(replayed.Public(), g.Public()) {
			t.Errorf("%s: the file replays as %+v", typed, replayed.Public())
		}
	}
}

func TestQuoteSurvivesSplit(t *testing.T) {
	texts := rapid.OneOf(rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune(`a "'“”‘\=>,`))))
	for seed := range 2000 {
		text := texts.Example(seed)
		if got, err := Split("x " + Quote(text)); len(got) != 2 || got[1] != (Word{Text: text}) {
			t.Fatalf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestAnEntryThatCannotBeSavedChangesNothing(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan")
	before := g.Moderator()
	g.journal.Close()
	_, err := g.Enter("night")
	if testkit.Refused(t, err, "nothing was entered"); !reflect.DeepEqual(g.Moderator(), before) {
		t.Errorf("got %+v", g.Moderator())
	}
}
